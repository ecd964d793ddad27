import type { Pairing, TournamentSheet } from "@hvt/protocol";

export interface BracketSlot {
  readonly table: number;
  /** `null` until its round is paired, and for a table that nobody reached. */
  readonly pairing: Pairing | null;
  /** Before it is paired, those who have won their way here. */
  readonly players: readonly [string | null, string | null];
}

/** How many rounds a knockout's bracket has room for. */
export function bracketDepth({ rounds }: Pick<TournamentSheet, "rounds">): number {
  return Math.ceil(Math.log2(Math.max(1, ...(rounds[0] ?? []).map(({ table }) => table)))) + 1;
}

/** Every table of a knockout that has begun, round by round, up to its final. */
export function bracketOf({ rounds }: Pick<TournamentSheet, "rounds">): BracketSlot[][] {
  const depth = bracketDepth({ rounds });
  const byTable = rounds.map((round) => new Map(round.map((pairing) => [pairing.table, pairing])));
  return Array.from({ length: depth }, (_, round) =>
    Array.from({ length: 2 ** (depth - round - 1) }, (_, index): BracketSlot => {
      const table = index + 1;
      const pairing = byTable[round]?.get(table) ?? null;
      const winnerAt = (feeder: number) => byTable[round - 1]?.get(feeder)?.winner ?? null;
      return { table, pairing, players: pairing?.players ?? [winnerAt(2 * table - 1), winnerAt(2 * table)] };
    }),
  );
}
