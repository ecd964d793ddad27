import type { Difficulty, Options, Rung } from "@hvt/rules";

export const SYSTEMS = ["swiss", "round-robin", "knockout"] as const;
export type System = (typeof SYSTEMS)[number];

export const TOURNAMENT = {
  fewestPlayers: 2,
  mostPlayers: 256,
  mostSwissRounds: 20,
  nameLength: 60,
  /** Each side's, in each leg, unless the organiser sets another. */
  clockSeconds: 300,
  /** Whoever has not come to their table by then loses the pairing. */
  noShowSeconds: 180,
  /** The pause before a round that follows by itself. */
  breakSeconds: 30,
} as const;

/** `waiting` is a latecomer whom the organiser has yet to admit. Only those who are `in` are paired. */
export type EntryStatus = "in" | "waiting" | "left" | "dropped";

export interface Entry {
  /** A player's id, or an id made up for a bot. */
  readonly player: string;
  readonly name: string;
  readonly handle: string | null;
  readonly bot: 1 | 2 | 3 | null;
  /** From 1, in order of checking in. */
  readonly seed: number;
  readonly status: EntryStatus;
  /** From 0 to 1, over all their series that have been assessed. */
  readonly accuracy: number | null;
}

/** `neither` is a pairing in which nobody scores. */
export type PairingResult = "playing" | "win" | "draw" | "bye" | "neither";

export interface Pairing {
  /** From 1. In a knockout it is the place in the bracket: the winners of tables 2n-1 and 2n meet at table n. */
  readonly table: number;
  /** In the order of the series' seats. `null` is a bye. */
  readonly players: readonly [string, string | null];
  /** It is the first leg's id too. A bye has none. */
  readonly series: string | null;
  readonly result: PairingResult;
  readonly winner: string | null;
  readonly decidedBy: Rung | "forfeit" | "no-show" | "dropped" | "accuracy" | "seed" | "organiser" | null;
  /** The organiser has set the result. */
  readonly corrected: boolean;
  /** Each player's in this series; `null` until it has been assessed, and for a series that was never played. */
  readonly accuracy: readonly [number | null, number | null] | null;
}

/** All of a tournament but its entries and rounds. Times are in milliseconds since 1970. */
export interface TournamentHead {
  readonly id: string;
  /** Rises with each change. */
  readonly revision: number;
  readonly name: string;
  readonly system: System;
  readonly difficulty: Difficulty;
  readonly options: Partial<Options>;
  /** The id of the published deck that it is played on, if any. */
  readonly deck?: string;
  /** Each side's seconds. */
  readonly clock: number | null;
  readonly listed: boolean;
  /** Given only if it is listed, which lets anyone check in. */
  readonly code: string | null;
  /** After the first, rounds follow by themselves. */
  readonly auto: boolean;
  /** A latecomer is checked in at once, or waits for the organiser. */
  readonly latecomers: "admit" | "ask";
  /** The number of rounds that a Swiss is fixed at. Until the organiser or its first round fixes it, `null`. */
  readonly swissRounds: number | null;
  /** How many rounds there will be, as things stand. */
  readonly plannedRounds: number;
  readonly createdAt: number;
  readonly roundStartedAt: number | null;
  /** Given while a round is about to follow by itself. */
  readonly nextRoundAt: number | null;
  readonly over: boolean;
  /** Some finished series has no accuracy yet, so that ties in the standings may still move. */
  readonly assessing: boolean;
  /** The server's time when it sent this. */
  readonly now: number;
}

/** The facts, from which the standings follow. */
export interface TournamentSheet extends TournamentHead {
  readonly entries: readonly Entry[];
  readonly rounds: readonly (readonly Pairing[])[];
}

export interface TournamentStanding extends Entry {
  /** From 1. Those who are level on every tie-break share it, and are listed by seed. */
  readonly rank: number;
  readonly points: number;
  readonly opponentsPoints: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly byes: number;
  /** What puts this player above the next, who has as many points. `bracket` is going further in a knockout. */
  readonly aheadBy: "bracket" | "opponents" | "accuracy" | null;
  /** They have lost in a knockout. */
  readonly eliminated: boolean;
}

export interface Tournament extends TournamentSheet {
  readonly standings: readonly TournamentStanding[];
  /** A player's id, once it is over. */
  readonly mostAccurate: string | null;
}

/** A message of the live feed: the head, and each entry and pairing that is new or has changed, with its indexes. */
export interface TournamentNews {
  readonly head: TournamentHead;
  readonly entries: readonly (readonly [index: number, entry: Entry])[];
  readonly pairings: readonly (readonly [round: number, index: number, pairing: Pairing])[];
}

/** What the sender of a cookie is to a tournament. */
export interface TournamentRole {
  /** `null` without a session. */
  readonly player: string | null;
  readonly organiser: boolean;
  /** Given to the organiser, and to anyone if it is listed. */
  readonly code: string | null;
}

export interface TournamentSummary extends Pick<TournamentHead, "id" | "name" | "system" | "over" | "createdAt"> {
  readonly players: number;
  /** How many rounds have been paired. */
  readonly round: number;
}

/** The code with which the live feed closes if there is no such tournament. */
export const NO_SUCH_TOURNAMENT = 4404;

export function withNews(sheet: TournamentSheet | null, news: TournamentNews): TournamentSheet {
  const entries = [...(sheet?.entries ?? [])];
  const rounds = (sheet?.rounds ?? []).map((round) => [...round]);
  for (const [index, entry] of news.entries) entries[index] = entry;
  for (const [round, index, pairing] of news.pairings) (rounds[round] ??= [])[index] = pairing;
  return { ...news.head, entries, rounds };
}

/** This player's pairing in the latest round, if they have one. */
export function pairingOf({ rounds }: Pick<TournamentSheet, "rounds">, player: string | null): Pairing | null {
  return (player && rounds.at(-1)?.find(({ players }) => players.includes(player))) || null;
}
