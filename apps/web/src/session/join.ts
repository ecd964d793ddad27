import { randomHex } from "@hvt/client";
import type { Invite } from "@hvt/protocol";
import { preferences } from "../device/preferences.ts";
import { browserStorage } from "../device/storage.ts";
import { attempt, isUnanswered } from "./attempt.ts";
import { holdSeat } from "./seats.ts";
import { api } from "./server.ts";

const joining = (code: string) => ({ storage: browserStorage, name: `join.${code}` });

/** This browser asked for a seat and heard nothing, so the seat may be its own. */
export function hasUnansweredJoin(code: string): boolean {
  return isUnanswered(joining(code));
}

/** Takes the invite's free seat, and gives the match's id. */
export function joinMatch(code: string, { commitment }: Invite): Promise<string> {
  const newPledge = () => ({ commitment, seed: randomHex() });
  return attempt(joining(code), newPledge, async (key, pledge) => {
    const { id, seat, token } = await api.join({ code, name: preferences.name, seed: pledge.seed, key });
    // Since the first try, the invite may have passed to a rematch, whose dice are its own.
    holdSeat(id, { seat, token, pledge: pledge.commitment === commitment ? pledge : undefined }, code);
    return id;
  });
}
