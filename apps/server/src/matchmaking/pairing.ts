import { CLOCK_SECONDS } from "@hvt/protocol";
import { otherSide, pick, SIDES, type Random, type Side } from "@hvt/rules";
import type { MatchPlan } from "../match/create.ts";
import { entrantOf } from "../match/lobby.ts";
import type { Waiter } from "./waiters.ts";

type Candidate = Pick<Waiter, "browser" | "side">;

export function canPair(one: Candidate, other: Candidate): boolean {
  return one.browser !== other.browser && (one.side === "random" || one.side !== other.side);
}

/** Gives each waiter, in order, the earliest one before them who is still free and suits them. Nobody is in two pairs. */
export function pairUp<Each extends Candidate>(waiters: readonly Each[]): { host: Each; guest: Each }[] {
  // Kept apart by side, so that a crowd that all wants one side costs no search.
  const free: Record<Candidate["side"], { host: Each; place: number }[]> = { operators: [], hvt: [], random: [] };
  return waiters.flatMap((guest, place) => {
    const [earliest] = Object.entries(free)
      .filter(([side]) => side === "random" || side !== guest.side)
      .flatMap(([, hosts]) => hosts.find(({ host }) => canPair(host, guest)) ?? [])
      .sort((one, other) => one.place - other.place);
    if (!earliest) {
      free[guest.side].push({ host: guest, place });
      return [];
    }
    const hosts = free[earliest.host.side];
    hosts.splice(hosts.indexOf(earliest), 1);
    return { host: earliest.host, guest };
  });
}

function hostSide(host: Candidate, guest: Candidate, random: Random): Side {
  if (host.side !== "random") return host.side;
  return guest.side === "random" ? pick(SIDES, random) : otherSide(guest.side);
}

/** The match is played under the host's commitment. */
export function quickMatchPlan(host: Waiter, guest: Waiter, random: Random): MatchPlan {
  const side = hostSide(host, guest, random);
  const entrant = ({ name, seed, token_hash }: Waiter, at: Side) =>
    entrantOf({ name, seed, tokenHash: token_hash }, at);
  return {
    settings: { mode: "duel", difficulty: "medium" },
    secret: host.secret,
    terms: { listed: true, strangers: true },
    clock: CLOCK_SECONDS.quickMatch,
    entrants: [entrant(host, side), entrant(guest, otherSide(side))],
  };
}
