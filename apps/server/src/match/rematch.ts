import { otherSide, startingPosition, winnerOf } from "@hvt/rules";
import type { Change } from "../store/store.ts";
import { Refused } from "../refused.ts";
import type { Chance } from "./chance.ts";
import { newId, newSecret } from "./keys.ts";
import { statusOf, withSeat, type Match } from "./match.ts";
import { runChance } from "./play.ts";

function rematchOf(match: Match, now: number): Match {
  const winner = winnerOf(match.position);
  return {
    ...match,
    id: newId(),
    revision: 0,
    secret: newSecret(),
    createdAt: now,
    seats: match.seats.map((seat) => ({
      ...seat,
      side: otherSide(seat.side),
      wins: seat.wins + (seat.side === winner ? 1 : 0),
      wantsRematch: false,
    })),
    record: { ...match.record, steps: [] },
    position: startingPosition(match.record),
  };
}

/** Notes one player's wish. With the last one, the rematch is dealt and takes over the invite. */
export function askRematch(match: Match, seat: number, now: number, chance: Chance): Change {
  if (statusOf(match) !== "over") throw new Refused(409, "A rematch has to wait until this match is over.");
  if (match.seats[seat]?.wantsRematch) return { match };
  const asked = withSeat(match, seat, { wantsRematch: true });
  if (!asked.seats.every(({ wantsRematch }) => wantsRematch)) return { match: asked };
  const rematch = runChance(rematchOf(match, now), chance);
  return { match: { ...asked, next: rematch.id, code: null }, rematch };
}
