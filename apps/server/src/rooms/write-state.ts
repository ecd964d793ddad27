import type { ArraySchema } from "@colyseus/schema";
import { ClockState, SeatState, StepState, type MatchState } from "@hvt/protocol";
import { commitmentTo, type MatchRecord, type MaybeChallenge, type Step, type StepOf } from "@hvt/rules";
import { recordFor, statusOf, type Match } from "../match/match.ts";
import { wantsRematch } from "../match/rematch.ts";

/** These only ever grow, as cards only ever turn up. */
function extend(array: ArraySchema<string>, cards: readonly MaybeChallenge[]): void {
  for (const card of cards.slice(array.length)) if (card !== null) array.push(card);
}

/** Clients lose track of an array that is spliced or replaced, but not of one that is cleared and filled. */
function rewrite(array: ArraySchema<string>, values: readonly string[]): void {
  if (array.length === values.length && values.every((value, index) => array[index] === value)) return;
  array.clear();
  array.push(...values);
}

function cardsOf({ mode, steps }: MatchRecord) {
  const row = (type: "draw" | "arrange") =>
    steps.find((step): step is StepOf<typeof type> => step.type === type)?.cards ?? [];
  return mode === "duel" ? { hand: row("draw"), order: row("arrange") } : { hand: [], order: row("draw") };
}

function stepState(step: Step): StepState {
  const state = new StepState();
  state.type = step.type;
  if (step.type === "draw" || step.type === "arrange") return state;
  return step.type === "team" ? state.assign({ cards: [...step.cards] }) : Object.assign(state, step);
}

function writeSeats(state: MatchState, match: Match): void {
  match.seats.forEach((stored, index) => {
    const { side, name, wins, bot = 0, acceptsText, left } = stored;
    const seat = state.seats[index] ?? new SeatState().assign({ mine: true, suggests: "" });
    if (index === state.seats.length) state.seats.push(seat);
    const ready = statusOf(match) === "over" && wantsRematch(stored);
    seat.assign({ side, name, wins, bot, acceptsText, left, wantsRematch: ready, code: match.code ?? "" });
    rewrite(seat.operators, stored.operators);
  });
}

function writeTable(state: MatchState, match: Match): void {
  const { spectators, strangers, pickedTeam, next, nextSecret } = match;
  const { mode, difficulty, options } = match.position;
  state.assign({ mode, difficulty, spectators, strangers, pickedTeam: pickedTeam !== null, next: next ?? "" });
  state.nextCommitment = nextSecret ? commitmentTo(nextSecret) : "";
  state.options.assign(options);
  writeSeats(state, match);
}

function writeSteps(state: MatchState, match: Match): void {
  const record = recordFor(match, null);
  const added = record.steps.slice(state.steps.length);
  for (const step of added) state.steps.push(stepState(step));
  const open = cardsOf(record);
  extend(state.revealed, open.order);
  extend(state.openedHand, open.hand);
  const dealt = added.some(({ type }) => type === "draw" || type === "arrange");
  state.seats.forEach((seat, index) => {
    seat.suggests = "";
    // Any other seat sees what a spectator sees, and that is in the public fields.
    if (!dealt || seat.side !== "hvt") return;
    const { hand, order } = cardsOf(recordFor(match, index));
    extend(seat.hand, hand);
    extend(seat.order, order);
  });
}

/** All that `writeTable` reads and that can change. Most moves change none of it. */
function tableOf(match: Match): unknown[] {
  return [match.seats, match.code, match.next, match.nextSecret, statusOf(match)];
}

const writtenTables = new WeakMap<MatchState, unknown[]>();

/** Brings the room's state up to the match. Every card in it comes out of `recordFor`. */
export function writeMatch(state: MatchState, match: Match): void {
  const table = tableOf(match);
  if (!writtenTables.get(state)?.every((part, index) => part === table[index])) {
    writeTable(state, match);
    writtenTables.set(state, table);
  }
  if (match.record.steps.length > state.steps.length) writeSteps(state, match);
}

/** `visitors` has a seat index for each player's connection, and `null` for each spectator's. */
export function writePresence(
  state: MatchState,
  visitors: readonly (number | null)[],
  away: ReadonlySet<number>,
): void {
  state.seats.forEach((seat, index) => {
    seat.connected = seat.bot > 0 || visitors.includes(index);
    seat.away = away.has(index);
  });
  state.watching = visitors.filter((seat) => seat === null).length;
}

/** Clients count down from the moment that a patch arrives, so every patch has to carry the present. */
export function writeClock(state: MatchState, { clock }: Match, now: number): void {
  if (!clock) return;
  state.clock ??= new ClockState();
  state.clock.assign({ ...clock.left, untilDeadline: Math.max(0, (clock.deadline ?? 0) - now) });
}
