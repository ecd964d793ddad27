import type { ArraySchema } from "@colyseus/schema";
import { ClockState, SeatState, StepState, type Extras, type MatchState } from "@hvt/protocol";
import {
  commitmentTo,
  writtenOptions,
  type MatchRecord,
  type MaybeChallenge,
  type Step,
  type StepOf,
} from "@hvt/rules";
import { isLongAway, isNoShow } from "../match/absence.ts";
import { ownerOf, recordFor } from "../match/access.ts";
import { casterStateOf } from "../match/caster.ts";
import { runsOutAt, slowFacts } from "../match/clock.ts";
import { sideToMove, statusOf, type Match } from "../match/match.ts";
import { hasCome, waitEndsAt } from "../match/no-show.ts";
import { wantsRematch } from "../match/rematch.ts";
import { placeInSeries, secondLegDueAt } from "../match/series.ts";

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
  return "cards" in step ? state.assign({ cards: [...step.cards] }) : Object.assign(state, step);
}

function writeSeats(state: MatchState, match: Match): void {
  match.seats.forEach((stored, index) => {
    const { side, name, wins, acceptsText, left } = stored;
    const seat = state.seats[index] ?? new SeatState().assign({ mine: true, suggests: "" });
    if (index === state.seats.length) state.seats.push(seat);
    const ready = statusOf(match) === "over" && wantsRematch(stored);
    seat.assign({ side, name, wins, acceptsText, left, wantsRematch: ready, code: match.code ?? "" });
    seat.bot = stored.bot ?? 0;
    rewrite(seat.operators, stored.operators);
  });
}

function writeTable(state: MatchState, match: Match): void {
  const { next, nextSecret } = match;
  const { spectators, strangers, pickedTeam } = match.terms;
  const { mode, difficulty, options } = match.position;
  state.assign({ mode, difficulty, spectators, strangers, pickedTeam: pickedTeam !== null, next: next ?? "" });
  state.nextCommitment = nextSecret ? commitmentTo(nextSecret) : "";
  state.options.assign(writtenOptions(options));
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

/** Brings the room's state up to the match, from the one that was written last. Every card comes out of `recordFor`. */
export function writeMatch(state: MatchState, match: Match, written: Match | null): void {
  // Most moves change nothing but the steps.
  if (match.seats !== written?.seats || match.next !== written.next || statusOf(match) !== statusOf(written))
    writeTable(state, match);
  if (match.record.steps.length > state.steps.length) writeSteps(state, match);
}

export function writePresence(state: MatchState, match: Match, connected: readonly number[], uptime: number): void {
  match.seats.forEach((stored, index) => {
    const seat = state.seats[index];
    if (!seat) return;
    const isHere = stored.bot !== null || connected.includes(index);
    seat.connected = isHere;
    seat.away = !isHere && isLongAway(match, stored, uptime);
  });
}

/** Clients count down from the moment that a patch arrives, so every patch has to carry the present. */
export function writeClock(state: MatchState, match: Match, uptime: number): void {
  const { clock } = match;
  if (!clock) return;
  const side = sideToMove(match);
  const untilDeadline = side ? (clock.running ? Math.max(0, runsOutAt(match) - uptime) : clock.left[side]) : 0;
  state.clock ??= new ClockState();
  state.clock.assign({ ...clock.left, untilDeadline });
}

export function extrasOf(match: Match, connected: readonly number[], uptime: number): Extras {
  const seats = match.seats.map((seat, index) => ({
    ...(!connected.includes(index) && isNoShow(match, seat, uptime) && { noShow: true }),
    ...(seat.offerEnding && { offerEnding: seat.offerEnding }),
    ...(seat.gifts > 0 && { gifts: seat.gifts }),
    ...(seat.delegates && { delegates: true }),
    ...ownerOf(seat),
  }));
  const { carried, delegated, firstLeg } = match.record;
  const untilNoShow = match.seats.every(hasCome) ? Infinity : Math.max(0, waitEndsAt(match) - uptime);
  const caster = casterStateOf(match);
  const untilSecondLeg = Math.max(0, secondLegDueAt(match) - uptime);
  return {
    ...placeInSeries(match),
    ...(match.terms.partOf && { partOf: match.terms.partOf }),
    ...(untilNoShow < Infinity && { untilNoShow }),
    ...(untilSecondLeg < Infinity && { untilSecondLeg }),
    ...slowFacts(match, uptime),
    ...(caster && { caster }),
    ...(carried && { carried }),
    ...(delegated && { delegated }),
    ...(firstLeg && { firstLeg }),
    ...(match.clock?.running === false && statusOf(match) !== "over" && { clockWaits: true }),
    ...(!match.terms.aids && { aids: false }),
    ...(match.terms.rated && { rated: true }),
    ...(match.record.void && { void: true }),
    ...(seats.some((seat) => Object.keys(seat).length > 0) && { seats }),
  };
}
