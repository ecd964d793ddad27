import { deckId } from "../deck/deck-id.ts";
import type { Position } from "../play/position.ts";
import type { Step } from "../play/step.ts";
import type { SeriesReason, SharedPart } from "../reasons.ts";
import { isCalledOff } from "../record/events.ts";
import type { MatchRecord } from "../record/record.ts";
import { fold } from "../record/replay.ts";
import { accept, refuse, type Result } from "../result.ts";
import { OPTION_NAMES, type Side } from "../settings.ts";
import { compareStandings, isForfeit, seriesResultAt, standingOf, type SeriesResult } from "./ladder.ts";

export type Leg = 1 | 2;

/** The steps that the second leg takes over from the first. */
export function stepsForSecondLeg({ steps }: MatchRecord): Step[] {
  return steps.filter(({ type }) => type === "scenario" || type === "team" || type === "shortlist");
}

const SHARED: Record<SharedPart, (position: Position) => unknown> = {
  deck: ({ deck }) => deck.file && deckId(deck.file),
  difficulty: ({ difficulty }) => difficulty,
  options: ({ options }) => OPTION_NAMES.map((name) => options[name]),
  scenario: ({ scenario }) => scenario,
  team: ({ team }) => team.map(({ id }) => id).sort(),
  shortlist: ({ shortlist }) => shortlist?.toSorted(),
};

function nameOn({ players }: MatchRecord, side: Side): string | undefined {
  return players?.find((player) => player.side === side)?.name;
}

function swapSides(first: MatchRecord, second: MatchRecord): boolean {
  if (!first.players || !second.players) return true;
  return nameOn(first, "operators") === nameOn(second, "hvt") && nameOn(first, "hvt") === nameOn(second, "operators");
}

function whyNotLeg(record: MatchRecord, leg: Leg): SeriesReason | null {
  if (record.mode !== "duel") return { kind: "leg-not-duel", values: { leg } };
  return isCalledOff(record) ? { kind: "leg-called-off", values: { leg } } : null;
}

function whyNotPair(first: MatchRecord, second: MatchRecord, ends: readonly [Position, Position]): SeriesReason | null {
  const [one, two] = ends;
  if (first.proof && first.proof.commitment === second.proof?.commitment) return { kind: "legs-same-match" };
  const parts = Object.keys(SHARED) as SharedPart[];
  const part = parts.find((each) => String(SHARED[each](one)) !== String(SHARED[each](two)));
  if (part) return { kind: "legs-differ", values: { part } };
  if (first.firstLeg) return { kind: "legs-out-of-order" };
  if (one.phase.kind !== "over") return { kind: "leg-unfinished", values: { leg: 1 } };
  if (!swapSides(first, second)) return { kind: "legs-other-players" };
  return second.firstLeg && compareStandings(second.firstLeg, standingOf(one)) ? { kind: "other-first-leg" } : null;
}

/** Whether a finished second leg was given this first leg's set-up and standing, and nothing more. */
export function carriesOver(first: MatchRecord, second: MatchRecord): boolean {
  return second.carried === stepsForSecondLeg(first).length && judgeLegs(first, second).ok;
}

export interface SeriesOfLegs {
  /** The leg whose Operator player takes the series; `null` for a draw. */
  readonly winner: Leg | null;
  readonly decidedBy: SeriesResult["decidedBy"];
}

/** Who takes the series that these two legal records make up, or why they make up none. */
export function judgeLegs(first: MatchRecord, second: MatchRecord): Result<SeriesOfLegs> {
  const [one, two] = [fold(first).position, fold(second).position];
  const reason = whyNotLeg(first, 1) ?? whyNotLeg(second, 2) ?? whyNotPair(first, second, [one, two]);
  if (reason) return refuse(reason);
  const [last, other] = isForfeit(one) ? ([1, 2] as const) : ([2, 1] as const);
  const result = seriesResultAt(last === 1 ? one : { ...two, firstLeg: standingOf(one) });
  if (!result) return refuse({ kind: "leg-unfinished", values: { leg: 2 } });
  return accept({
    winner: result.winner && (result.winner === "operators" ? last : other),
    decidedBy: result.decidedBy,
  });
}
