import type { ContestOutcome } from "@hvt/protocol";
import { isForfeit, winnerOf } from "@hvt/rules";
import { statusOf, type Match, type Seat } from "../match/match.ts";
import { contestWinner, isBetweenLegs, legOf } from "../match/series.ts";
import type { Matches } from "../matches/service.ts";

/** A single duel, or a series. */
export function contestIdOf({ seriesId, id }: Match): string {
  return seriesId ?? id;
}

/** This match ends a contest that counts among some player's wins, draws and losses. One against oneself does not, nor a gauntlet's run. */
export function endsContest(match: Match): boolean {
  const isBetweenTwo = match.position.mode === "duel" && match.seats[0]?.playerId !== match.seats[1]?.playerId;
  return (
    isBetweenTwo && !match.terms.partOf && statusOf(match) === "over" && !isBetweenLegs(match) && !match.record.void
  );
}

/** The matches of a contest so far, in order. */
export async function legsFrom(matches: Matches, first: Match): Promise<Match[]> {
  const second = isBetweenLegs(first) && first.next ? await matches.find(first.next) : null;
  return second ? [first, second] : [first];
}

export function outcomeFor(last: Match, { side }: Seat): ContestOutcome {
  const winner = contestWinner(last);
  if (winner === null) return "draw";
  return winner === side ? "win" : "loss";
}

/** A series that the opponent forfeits before the second leg's draw counts for the forfeiter alone. */
export function countsFor(last: Match, { rated, side }: Seat): boolean {
  const isCutShort = legOf(last) === 1 || !last.record.steps.some(({ type }) => type === "draw");
  return rated && !(isCutShort && isForfeit(last.position) && winnerOf(last.position) === side);
}
