import { otherSide, winnerOf } from "@hvt/rules";
import { Refused } from "../refused.ts";
import type { Change } from "../store/store.ts";
import type { World } from "./chance.ts";
import { fullClock } from "./clock.ts";
import { playerAt, statusOf, withSeat, type Match, type Seat } from "./match.ts";
import { blankMatch } from "./new-match.ts";
import { advance } from "./play.ts";

/** A bot always accepts. */
export function wantsRematch({ nextSeed, bot }: Seat): boolean {
  return nextSeed !== null || bot !== undefined;
}

function rematchOf(match: Match, secret: string, now: number): Match {
  const { code, spectators, listed, strangers, pickedTeam, clock, position } = match;
  const seats = match.seats.map((seat): Seat => ({
    ...seat,
    side: position.mode === "duel" ? otherSide(seat.side) : seat.side,
    wins: seat.wins + (seat.side === winnerOf(position) ? 1 : 0),
    seed: seat.nextSeed ?? "",
    nextSeed: null,
    ticket: undefined,
    operators: [],
  }));
  const kept = { code, spectators, listed, strangers, pickedTeam };
  return { ...blankMatch(position, now), ...kept, secret, seats, clock: clock && fullClock(clock.seconds) };
}

/** Once everyone who is still there wants it, the rematch is dealt and takes over the invite. */
export function rematchIfAgreed(match: Match, world: World): Change {
  const agreed = match.seats.every((seat) => seat.left || wantsRematch(seat));
  if (!agreed || match.next || !match.nextSecret) return { match };
  const rematch = advance(rematchOf(match, match.nextSecret, world.now), null, world);
  return { match: { ...match, next: rematch.id, code: null }, rematch };
}

/** A player's first request fixes their seed. */
export function askRematch(match: Match, seat: number, seed: string, world: World): Change {
  if (statusOf(match) !== "over") throw new Refused(409, "A rematch has to wait until this match is over.");
  return wantsRematch(playerAt(match, seat))
    ? { match }
    : rematchIfAgreed(withSeat(match, seat, { nextSeed: seed }), world);
}
