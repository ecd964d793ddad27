import type { ArraySchema } from "@colyseus/schema";
import { SeatState, StepState, type MatchState } from "@hvt/protocol";
import type { MatchRecord, MaybeChallenge, Step } from "@hvt/rules";
import { recordFor, type Match } from "../match/match.ts";

/** Clients lose track of a spliced or replaced array, so these only ever grow, as cards only ever turn up. */
function extend(array: ArraySchema<string>, cards: readonly MaybeChallenge[]): void {
  for (const card of cards.slice(array.length)) if (card !== null) array.push(card);
}

function cardsOf({ mode, steps }: MatchRecord) {
  const row = (type: "draw" | "arrange") => steps.flatMap((step) => (step.type === type ? step.cards : []));
  return mode === "duel" ? { hand: row("draw"), order: row("arrange") } : { hand: [], order: row("draw") };
}

function stepState(step: Step): StepState {
  if (step.type === "draw" || step.type === "arrange") return new StepState({ type: step.type });
  return new StepState(step.type === "team" ? { type: step.type, cards: [...step.cards] } : step);
}

function writeSeats(state: MatchState, match: Match): void {
  match.seats.forEach(({ side, name, wins, wantsRematch }, index) => {
    const seat = state.seats[index] ?? new SeatState().assign({ mine: true, connected: false });
    if (index === state.seats.length) state.seats.push(seat);
    seat.assign({ side, name, wins, wantsRematch, code: match.code ?? "" });
    // Any other seat sees what a spectator sees, and that is in the public fields.
    if (side !== "hvt") return;
    const { hand, order } = cardsOf(recordFor(match, index));
    extend(seat.hand, hand);
    extend(seat.order, order);
  });
}

/** Brings the room's state up to the match. Every card in it comes out of `recordFor`. */
export function writeState(state: MatchState, match: Match): void {
  const { mode, difficulty, options } = match.position;
  state.assign({ mode, difficulty, spectators: match.spectators, next: match.next ?? "" });
  state.options.assign(options);

  const record = recordFor(match, null);
  for (const step of record.steps.slice(state.steps.length)) state.steps.push(stepState(step));
  const { hand, order } = cardsOf(record);
  extend(state.revealed, order);
  extend(state.openedHand, hand);
  writeSeats(state, match);
}
