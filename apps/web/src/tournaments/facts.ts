import type { Entry, Pairing, Tournament, TournamentSheet } from "@hvt/protocol";
import { shownName } from "@hvt/text";
import { matchesSearch } from "../ui/search.ts";

type Rounds = Pick<TournamentSheet, "rounds">;

export function tablesPlaying({ rounds }: Rounds): number {
  return rounds.at(-1)?.filter(({ result }) => result === "playing").length ?? 0;
}

export function opponentIn({ players }: Pairing, player: string): string | null {
  return players[0] === player ? players[1] : players[0];
}

/** Those who would be paired next. */
export function contenders({ standings }: Pick<Tournament, "standings">): Entry[] {
  return standings.filter(({ status, eliminated }) => status === "in" && !eliminated);
}

/** The player whom a newcomer could play at once, because they have a bye in the round that is being played. */
export function idlePlayer(event: TournamentSheet): Entry | undefined {
  if (tablesPlaying(event) === 0 || (event.system === "knockout" && event.rounds.length > 1)) return undefined;
  const byes = new Set(
    event.rounds
      .at(-1)
      ?.flatMap(({ result, players, corrected }) => (result === "bye" && !corrected ? players[0] : [])),
  );
  return event.entries.find(({ player, status }) => status === "in" && byes.has(player));
}

/** Those who did not come to their table in the latest round, and would be paired again. */
export function absentees(event: Tournament): Entry[] {
  const missed = (event.rounds.at(-1) ?? []).filter(({ decidedBy }) => decidedBy === "no-show");
  const absent = new Set(missed.flatMap(({ players, winner }) => players.filter((player) => player !== winner)));
  return contenders(event).filter(({ player }) => absent.has(player));
}

/** A knockout's earlier results have decided who played next, and so they stand. */
export function canCorrect({ system, rounds }: TournamentSheet, round: number): boolean {
  return system !== "knockout" || round === rounds.length;
}

export type Outcome = "playing" | "won" | "drew" | "lost" | "bye";

export function outcomeFor({ result, winner }: Pairing, player: string): Outcome {
  if (result === "playing" || result === "bye") return result;
  if (result === "draw") return "drew";
  return winner === player ? "won" : "lost";
}

/** A player's pairings, with their rounds' numbers. With `last`, only so many rounds are looked at. */
export function pairingsOf({ rounds }: Rounds, player: string, last = rounds.length) {
  const first = Math.max(0, rounds.length - last);
  return rounds.slice(first).flatMap((tables, index) => {
    const pairing = tables.find(({ players }) => players.includes(player));
    return pairing ? { round: first + index + 1, pairing } : [];
  });
}

export function isNamed({ name }: Pick<Entry, "name">, search: string): boolean {
  return matchesSearch(shownName(name), search);
}
