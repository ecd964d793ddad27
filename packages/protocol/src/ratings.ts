import type { DecisionKind, Leg, Side } from "@hvt/rules";
import type { PlayerRating } from "./players.ts";

/** A player leaves the leaderboard after this long without finishing a duel or a series. */
export const ACTIVE_DAYS = 30;

export type ContestOutcome = "win" | "draw" | "loss";
export type Tally = Readonly<Record<ContestOutcome, number>>;

/** From 0 to 1, or `null` where nothing was at stake. */
export type AccuracyBySide = Readonly<Record<Side, number | null>>;

/** A decision that cost something. */
export interface Lapse {
  readonly leg: Leg;
  /** The index of its step in that leg's record. */
  readonly step: number;
  readonly side: Side;
  readonly kind: DecisionKind;
  readonly cost: number;
}

/** What one series did to a rating. */
export interface RatingChange {
  readonly before: number | null;
  readonly after: number | null;
  /** How many series `after` pools, this one included. */
  readonly pooled: number;
  /** The accuracy of the series that this one pushed out of the pool, if it pushed one out. */
  readonly displaced: number | null;
  /** These three are of this series alone. The costliest lapse comes first. */
  readonly accuracy: number | null;
  readonly sides: AccuracyBySide;
  readonly lapses: readonly Lapse[];
}

export interface SeatRating extends PlayerRating {
  /** `null` unless the series is over and has counted for this seat. */
  readonly change: RatingChange | null;
}

export interface TableRatings {
  /** `null` for a person's seat that is no player's. */
  readonly seats: readonly (SeatRating | null)[];
  /** The asking seat's record against this opponent. */
  readonly record: Tally | null;
  /** Given while the contest is over and its result is not stored. */
  readonly work: "waiting" | "failed" | null;
}

export interface RecentContest {
  /** The match or series, or `null` once it has been deleted. */
  readonly id: string | null;
  readonly legs: 1 | 2;
  readonly endedAt: number;
  readonly outcome: ContestOutcome;
  readonly listed: boolean;
  /** The name is empty if the opponent is no longer known. */
  readonly opponent: { readonly name: string; readonly handle: string | null };
  readonly rated: boolean;
  readonly accuracy: number | null;
}

export interface Weakness {
  readonly kind: DecisionKind;
  /** Of all that the player's lapses cost, the part that this kind did, from 0 to 1. */
  readonly share: number;
  readonly count: number;
  /** The costliest of them that the viewer may open. */
  readonly example: (Lapse & { readonly series: string }) | null;
}

export interface Profile extends PlayerRating {
  readonly id: string;
  readonly name: string;
  readonly handle: string | null;
  /** It is the viewer's own. */
  readonly own: boolean;
  readonly createdAt: number;
  /** On the leaderboard. */
  readonly place: number | null;
  readonly ratedSeries: number;
  /** The rating after each of the latest rated series, the oldest first. */
  readonly history: readonly { readonly at: number; readonly rating: number }[];
  /** These two cover the series that the rating pools. */
  readonly sides: AccuracyBySide;
  readonly weakness: Weakness | null;
  /** The chance that the dice have added, over every rated series. */
  readonly luck: number;
  /** Of every finished duel and series, rated or not. */
  readonly tally: Tally;
  /** The viewer's record against this player. */
  readonly record: Tally | null;
  readonly recent: readonly RecentContest[];
}

export interface Leader {
  /** Equal ratings share a place. */
  readonly place: number;
  readonly handle: string;
  readonly rating: number;
  readonly ratedSeries: number;
}

/** What keeps a player off the leaderboard. */
type Unranked = "guest" | "provisional" | "inactive";

export interface Leaderboard {
  readonly leaders: readonly Leader[];
  readonly bots: readonly { readonly name: string; readonly rating: number }[];
  /** `null` without a session. */
  readonly you: Leader | { readonly unranked: Unranked; readonly ratedSeries: number } | null;
}
