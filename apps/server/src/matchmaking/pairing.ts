import { CLOCK_SECONDS } from "@hvt/protocol";
import { otherSide, pick, PRESETS, SIDES, type Random, type Side } from "@hvt/rules";
import type { MatchPlan } from "../match/create.ts";
import { entrantOf } from "../match/lobby.ts";
import { FreeWaiters, type Seeker } from "./near-ratings.ts";
import type { Shunning, Waiter } from "./waiters.ts";

type Candidate = Pick<Waiter, "browser" | "side" | "legs" | "player_id"> & Shunning;

function avoids(one: Candidate, { player_id }: Candidate): boolean {
  return player_id ? one.player_id === player_id || Boolean(one.shuns?.includes(player_id)) : false;
}

export function canPair(one: Candidate, other: Candidate): boolean {
  if (avoids(one, other) || avoids(other, one)) return false;
  return one.browser !== other.browser && one.legs === other.legs && (one.side === "random" || one.side !== other.side);
}

/** Gives each waiter, in order, the nearest in rating after them who is still free and suits them. Nobody is in two pairs. */
export function pairUp<Each extends Candidate & Seeker>(waiters: readonly Each[], now: number) {
  return [...Map.groupBy(waiters, ({ legs }) => legs).values()].flatMap((alike) => {
    const free = new FreeWaiters(alike);
    return alike.flatMap((host) => {
      const guest = free.take(host) && free.nearest(host, now, (other) => canPair(host, other));
      return guest && free.take(guest) ? { host, guest } : [];
    });
  });
}

function hostSide(host: Waiter, guest: Waiter, random: Random): Side {
  if (host.side !== "random") return host.side;
  return guest.side === "random" ? pick(SIDES, random) : otherSide(guest.side);
}

/** The match is played under the host's commitment. */
export function quickMatchPlan(host: Waiter, guest: Waiter, random: Random): MatchPlan {
  const side = hostSide(host, guest, random);
  const entrant = ({ name, seed, token_hash, player_id: playerId, session_id: sessionId, handle }: Waiter, at: Side) =>
    entrantOf(
      { name, seed, tokenHash: token_hash, caller: playerId && sessionId ? { playerId, sessionId, handle } : null },
      at,
    );
  const rated = host.legs === 2 && Boolean(host.player_id ?? guest.player_id);
  return {
    settings: { mode: "duel", difficulty: "medium", options: host.legs === 2 ? PRESETS.versus : PRESETS.standard },
    ...(host.legs === 2 && { series: "new" }),
    secret: host.secret,
    terms: { listed: true, strangers: true, rated, aids: !rated },
    clock: CLOCK_SECONDS.quickMatch,
    entrants: [entrant(host, side), entrant(guest, otherSide(side))],
  };
}
