import { isListable, TOURNAMENT } from "@hvt/protocol";
import { otherSide, pick, seriesResultAt, SIDES, type DeckFile } from "@hvt/rules";
import { hashToken } from "../common/hashes.ts";
import { SECOND } from "../common/time.ts";
import type { Entrant, MatchPlan } from "../match/create.ts";
import type { Match } from "../match/match.ts";
import { hasCome } from "../match/no-show.ts";
import { contestWinner, isBetweenLegs, legOf } from "../match/series.ts";
import type { World } from "../match/world.ts";
import type { Matches } from "../matches/service.ts";
import type { Outcome, Table, Tournament } from "./tournament.ts";

export function identityAt(series: string, seat: number): string {
  return hashToken(`seat ${seat} of ${series}`);
}

/** Its seats have no tokens: each player trades their cookie for one. A coin decides who leads the operators first. */
export function planFor(
  tournament: Tournament,
  { series, seats }: Table,
  { uptime, random }: World,
  deck?: DeckFile,
): MatchPlan {
  const { id, difficulty, options, clock, listed } = tournament;
  const first = pick(SIDES, random);
  const entrants = seats.flatMap((index, seat): Entrant[] => {
    const entrant = tournament.entrants[index ?? -1];
    if (!entrant || !series) return [];
    const { player, name, handle, bot } = entrant;
    const person = { playerId: player, handle, identity: identityAt(series, seat), acceptsText: !listed };
    return [{ side: seat === 0 ? first : otherSide(first), name, ...(bot ? { bot } : person) }];
  });
  const comeBy = uptime + TOURNAMENT.noShowSeconds * SECOND;
  return {
    id: series ?? undefined,
    settings: { mode: "duel", difficulty, options },
    deck,
    terms: { listed: listed && (!deck || isListable(deck)), aids: false, partOf: { kind: "tournament", id }, comeBy },
    series: "new",
    clock,
    clockRuns: entrants.every(({ bot }) => bot),
    entrants,
  };
}

/** None if the series has been cleared away. */
export async function legsOf(matches: Matches, series: string): Promise<Match[]> {
  const first = await matches.find(series);
  const second = first && isBetweenLegs(first) && first.next ? await matches.find(first.next) : null;
  return [first, second].filter((leg) => leg !== null);
}

/** What the series that ends with this leg comes to, or `null` if it goes on. */
export function outcomeAt(last: Match): Outcome | null {
  const ending = seriesResultAt(last.position);
  if (!ending) return null;
  const isNoShow = legOf(last) === 1 && !last.seats.every(hasCome);
  if (last.record.void) return { result: "neither", winner: null, decidedBy: isNoShow ? "no-show" : null };
  const winner = last.seats.findIndex(({ side }) => side === contestWinner(last));
  if (winner < 0) return { result: "draw", winner: null, decidedBy: null };
  const loser = last.seats[1 - winner];
  return { result: "win", winner, decidedBy: isNoShow && loser && !hasCome(loser) ? "no-show" : ending.decidedBy };
}
