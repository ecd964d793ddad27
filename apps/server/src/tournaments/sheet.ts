import { standingsOf, type Entry, type Pairing, type TournamentSheet, type TournamentStanding } from "@hvt/protocol";
import { accuracyOf, type CostAndStake } from "@hvt/solver";
import { accuracyAt, outcomeOf, type Table, type Tournament } from "./tournament.ts";

function pairingAt(tournament: Tournament, table: Table): Pairing {
  const idAt = (seat: number | null) => tournament.entrants[table.seats[seat ?? -1] ?? -1]?.player ?? null;
  const { result = "playing", winner = null, decidedBy = null } = outcomeOf(tournament, table) ?? {};
  return {
    table: table.number,
    players: [idAt(0) ?? "", idAt(1)],
    series: table.series,
    result,
    winner: idAt(winner),
    decidedBy,
    corrected: table.ruling !== null,
    accuracy: table.scores && [accuracyAt(table, 0), accuracyAt(table, 1)],
  };
}

function entriesOf({ entrants, rounds }: Tournament): Entry[] {
  const played = entrants.map((): CostAndStake[] => []);
  for (const { seats, scores } of rounds.flat())
    scores?.forEach((score, seat) => played[seats[seat] ?? -1]?.push(score));
  return entrants.map((entrant, index) => ({ ...entrant, seed: index + 1, accuracy: accuracyOf(played[index] ?? []) }));
}

/** Its entries and pairings, as anyone may see them. */
export function resultsOf(tournament: Tournament): Pick<TournamentSheet, "entries" | "rounds"> {
  const rounds = tournament.rounds.map((round) => round.map((table) => pairingAt(tournament, table)));
  return { entries: entriesOf(tournament), rounds };
}

export function standingsIn(tournament: Tournament): TournamentStanding[] {
  return standingsOf({ system: tournament.system, ...resultsOf(tournament) });
}
