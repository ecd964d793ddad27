import type {
  ChallengeId,
  Die,
  Difficulty,
  Ending,
  MatchRecord,
  OperatorId,
  Options,
  Outcome,
  ScenarioId,
  Standing,
  TargetId,
} from "@hvt/rules";
import type { Seated } from "./answers.ts";

export const GAUNTLET_DAYS = 7;
/** How many daily missions before today's can be opened. */
export const PAST_DAYS = 30;
export const RUNS_PER_PAGE = 100;

/** How one challenge went. */
export interface Encounter {
  readonly variable: Die;
  readonly operator: OperatorId;
  readonly die: Die;
  readonly outcome: Outcome;
}

export interface RunResult {
  readonly ending: Ending;
  readonly standing: Standing;
  /** One for each challenge that was rolled for, in order. */
  readonly encounters: readonly Encounter[];
  /** From 0 to 1. `null` if nothing was at stake, and until the run is `assessed`. */
  readonly accuracy: number | null;
  readonly assessed: boolean;
  /** Its deck made exact odds too costly, so the accuracy is an estimate. */
  readonly estimate?: true;
}

/** A line of the board. */
export interface BoardRun {
  readonly place: number;
  readonly name: string;
  readonly handle: string | null;
  /** These two are given only to those who may see the cards. The match's `id` is left out once it has been deleted. */
  readonly result?: RunResult;
  readonly id?: string;
}

export interface OwnRun {
  /** The match's id, or `null` once it has been deleted. */
  readonly id: string | null;
  /** `null` while it is under way. */
  readonly result: RunResult | null;
  /** False for the builder's own run, and for one that was not finished before the gauntlet closed. */
  readonly onBoard: boolean;
  readonly place: number | null;
}

/** What a gauntlet is called in a list. */
export interface GauntletLabel {
  /** A name. The daily mission has none, and has a `date` instead. */
  readonly builder: string | null;
  readonly date: string | null;
}

export interface GauntletAnswer extends GauntletLabel {
  readonly id: string;
  readonly builderHandle: string | null;
  readonly difficulty: Difficulty;
  readonly options: Partial<Options>;
  /** The id of the published deck that it is set on, if any. */
  readonly deck?: string;
  readonly scenario: ScenarioId | null;
  readonly team: readonly OperatorId[];
  readonly target: TargetId | null;
  readonly closesAt: number;
  /** The server's time. */
  readonly now: number;
  /** The five cards in order, to those who may see them. */
  readonly cards: readonly ChallengeId[] | null;
  /** The player who asks is its builder. */
  readonly own: boolean;
  readonly yours: OwnRun | null;
  /** The number of runs on the board, of which `runs` is one page. */
  readonly count: number;
  readonly runs: readonly BoardRun[];
  /** Pass it as `from` for the next page. */
  readonly next: number | null;
}

export interface RunAnswer extends Seated {
  /** The seed that was sent is not in the dice, since the run had already begun. */
  readonly seedUnused?: true;
}

/** A gauntlet as its builder sees it. It is set once the record ends with `arrange`. */
export interface SetupAnswer {
  readonly id: string;
  readonly record: MatchRecord;
}

export interface OwnGauntlet {
  readonly id: string;
  readonly difficulty: Difficulty;
  readonly target: TargetId | null;
  /** Given on a published deck, whose target the standard one may not have. */
  readonly targetName?: string;
  readonly createdAt: number;
  /** `null` until its cards are locked in. */
  readonly closesAt: number | null;
  readonly count: number;
}

export interface OwnGauntlets {
  readonly gauntlets: readonly OwnGauntlet[];
  readonly now: number;
  /** Pass it as `before` for the next page. */
  readonly next: string | null;
}

export interface Daily {
  readonly id: string;
  /** In UTC, as 2031-05-17. */
  readonly date: string;
}

export interface MissionDay {
  readonly date: string;
  /** How the run of the player who asks stands, if they have one. */
  readonly run: "playing" | RunResult | null;
}

export interface MissionDays {
  /** Today first. */
  readonly days: readonly MissionDay[];
  /** The runs on today's board. */
  readonly count: number;
  /** Days in a row, up to today or yesterday, on which the player began the mission, and has finished it. */
  readonly streak: number;
  /** Milliseconds until the next mission. */
  readonly untilNext: number;
}
