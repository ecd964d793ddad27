import type { Entry, Pairing, PairingResult, TournamentHead } from "@hvt/protocol";
import { accuracyOf, type CostAndStake } from "@hvt/solver";

export type Entrant = Omit<Entry, "seed" | "accuracy">;

/** The indexes of two entrants, or of one who has a bye. */
export type Pair = readonly [number, number | null];

export interface Outcome {
  readonly result: Exclude<PairingResult, "playing">;
  /** A seat. */
  readonly winner: number | null;
  readonly decidedBy: Pairing["decidedBy"];
}

export interface Table {
  readonly number: number;
  readonly seats: Pair;
  readonly series: string | null;
  /** How far its series has come. It is `planned` from the pairing's commit until its first leg is known to be stored. */
  readonly stage: "planned" | "running" | "ended" | "assessed";
  /** What came of it by itself. */
  readonly played: Outcome | null;
  /** The organiser's correction. */
  readonly ruling: Outcome | null;
  /** By seat. */
  readonly scores: readonly CostAndStake[] | null;
}

export type Round = readonly Table[];

type Shown = Omit<TournamentHead, "code" | "plannedRounds" | "assessing" | "now">;

/** All that is stored of a tournament. Every change makes a new one. */
export interface Tournament extends Shown {
  readonly code: string;
  /** `null` once that player has been deleted. */
  readonly organiserId: string | null;
  readonly endedEarly: boolean;
  /** The indexes of those who were in when the first round was paired. */
  readonly starters: readonly number[] | null;
  /** In order of checking in, which is their seeding. Nobody is ever removed, so an index stays good. */
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
}

const BYE: Outcome = { result: "bye", winner: 0, decidedBy: null };

export function accuracyAt({ scores }: Table, seat: number): number | null {
  return scores?.[seat] ? accuracyOf([scores[seat]]) : null;
}

function breakDraw(table: Table): Outcome | null {
  if (table.stage !== "assessed") return null;
  const [first, second] = [accuracyAt(table, 0) ?? -1, accuracyAt(table, 1) ?? -1];
  if (first !== second) return { result: "win", winner: first > second ? 0 : 1, decidedBy: "accuracy" };
  return { result: "win", winner: table.seats[0] < (table.seats[1] ?? Infinity) ? 0 : 1, decidedBy: "seed" };
}

/** The result that counts, or `null` while there is none. A drawn knockout series has none until it is assessed. */
export function outcomeOf({ system }: Pick<Tournament, "system">, table: Table): Outcome | null {
  const outcome = table.ruling ?? table.played;
  return system === "knockout" && outcome?.result === "draw" ? breakDraw(table) : outcome;
}

/** An entrant's index. */
export function winnerAt(tournament: Pick<Tournament, "system">, table: Table): number | null {
  return table.seats[outcomeOf(tournament, table)?.winner ?? -1] ?? null;
}

export function latestRound({ rounds }: Pick<Tournament, "rounds">): Round {
  return rounds.at(-1) ?? [];
}

export function undecided(tournament: Tournament): Table[] {
  return latestRound(tournament).filter((table) => !outcomeOf(tournament, table));
}

/** The indexes of those who are to be paired. */
export function fieldOf({ entrants }: Pick<Tournament, "entrants">): number[] {
  return entrants.flatMap(({ status }, index) => (status === "in" ? index : []));
}

export function tablesAt({ rounds }: Tournament, stage: Table["stage"]): Table[] {
  return rounds.flatMap((round) => round.filter((table) => table.stage === stage));
}

/** Its result is settled, but its players may still be at it. */
export function tablesToClose(tournament: Tournament): Table[] {
  return tablesAt(tournament, "running").filter(({ played }) => played);
}

export function newTable(number: number, seats: Pair, newId: () => string): Table {
  const table = { number, seats, ruling: null, scores: null };
  return seats[1] === null
    ? { ...table, series: null, stage: "assessed", played: BYE }
    : { ...table, series: newId(), stage: "planned", played: null };
}

/** The very same tournament, and the very same rounds, wherever no table changes, so that they need no storing. */
export function mapTables(tournament: Tournament, change: (table: Table) => Table): Tournament {
  const same = <Item>(before: readonly Item[], after: readonly Item[]) =>
    after.every((item, index) => item === before[index]) ? before : after;
  const rounds = same(
    tournament.rounds,
    tournament.rounds.map((round) => same(round, round.map(change))),
  );
  return rounds === tournament.rounds ? tournament : { ...tournament, rounds };
}

export function withTable(tournament: Tournament, table: Table, change: Partial<Table>): Tournament {
  return mapTables(tournament, (each) => (each === table ? { ...table, ...change } : each));
}

export function withEntrant(tournament: Tournament, index: number, change: Partial<Entrant>): Tournament {
  const entrants = tournament.entrants.map((entrant, each) => (each === index ? { ...entrant, ...change } : entrant));
  return { ...tournament, entrants };
}
