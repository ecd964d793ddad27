import type { Entry, Pairing, Tournament, TournamentSheet, TournamentStanding } from "./tournaments.ts";

interface Tally {
  wins: number;
  draws: number;
  losses: number;
  byes: number;
  assessed: number;
  readonly opponents: string[];
}

type Row = Omit<TournamentStanding, "rank" | "aheadBy">;
type Results = readonly (readonly Pairing[])[];

const blank = (): Tally => ({ wins: 0, draws: 0, losses: 0, byes: 0, assessed: 0, opponents: [] });

/** A win or a bye is a point, and a draw a half. */
function pointsFor({ wins, draws, byes }: Pick<Tally, "wins" | "draws" | "byes">): number {
  return wins + byes + draws / 2;
}

function talliesOf(rounds: Results): (player: string) => Tally {
  const tallies = new Map<string, Tally>();
  for (const { players, result, winner, accuracy } of rounds.flat()) {
    if (result === "playing") continue;
    players.forEach((player, seat) => {
      if (!player) return;
      const [tally, opponent] = [tallies.get(player) ?? blank(), players[1 - seat]];
      tallies.set(player, tally);
      if (result === "draw") tally.draws++;
      else if (winner !== player) tally.losses++;
      else tally[result === "bye" ? "byes" : "wins"]++;
      if (opponent) tally.opponents.push(opponent);
      if (typeof accuracy?.[seat] === "number") tally.assessed++;
    });
  }
  return (player) => tallies.get(player) ?? blank();
}

/** In the order in which they are compared. Higher is better. */
const TIE_BREAKS = [
  [
    "bracket",
    ({ eliminated, status }: Row, isKnockout: boolean) => Number(isKnockout && !eliminated && status === "in"),
  ],
  ["opponents", ({ opponentsPoints }: Row) => opponentsPoints],
  ["accuracy", ({ accuracy }: Row) => accuracy ?? -1],
] as const;

/** Someone who is not in, and has never been paired, has no place in them. */
export function standingsOf(sheet: Pick<TournamentSheet, "system" | "entries" | "rounds">): TournamentStanding[] {
  const [tallyOf, isKnockout] = [talliesOf(sheet.rounds), sheet.system === "knockout"];

  function rowOf(entry: Entry): Row {
    const { wins, draws, losses, byes, opponents } = tallyOf(entry.player);
    const opponentsPoints = opponents.reduce((sum, opponent) => sum + pointsFor(tallyOf(opponent)), 0);
    const points = pointsFor({ wins, draws, byes });
    return { ...entry, points, opponentsPoints, wins, draws, losses, byes, eliminated: isKnockout && losses > 0 };
  }

  const tieBreak = (one: Row, other: Row) =>
    TIE_BREAKS.find(([, merit]) => merit(one, isKnockout) !== merit(other, isKnockout));

  function order(one: Row, other: Row): number {
    if (one.points !== other.points) return other.points - one.points;
    const merit = tieBreak(one, other)?.[1];
    return merit ? merit(other, isKnockout) - merit(one, isKnockout) : 0;
  }

  const paired = new Set(sheet.rounds.flat().flatMap(({ players }) => players));
  const rows = sheet.entries.filter(({ status, player }) => status === "in" || paired.has(player)).map(rowOf);
  let rank = 1;
  return rows.sort(order).map((row, index) => {
    const [above, below] = [rows[index - 1], rows[index + 1]];
    if (above && order(above, row) !== 0) rank = index + 1;
    return { ...row, rank, aheadBy: (below?.points === row.points ? tieBreak(row, below)?.[0] : null) ?? null };
  });
}

/** Bots are left out, and so is anyone with under half as many assessed series as the busiest player. 0% wins no prize. */
function mostAccurateOf(standings: readonly TournamentStanding[], rounds: Results): string | null {
  const tallyOf = talliesOf(rounds);
  const people = standings.filter(({ bot, accuracy }) => !bot && accuracy !== null);
  const most = Math.max(...people.map(({ player }) => tallyOf(player).assessed));
  const regulars = people.filter(({ player }) => 2 * tallyOf(player).assessed >= most);
  const [best] = regulars.sort((one, other) => (other.accuracy ?? 0) - (one.accuracy ?? 0));
  return best?.accuracy ? best.player : null;
}

export function withStandings(sheet: TournamentSheet): Tournament {
  const standings = standingsOf(sheet);
  return { ...sheet, standings, mostAccurate: sheet.over ? mostAccurateOf(standings, sheet.rounds) : null };
}
