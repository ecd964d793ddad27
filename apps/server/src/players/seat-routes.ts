import { claimShape, pageShape, type Redeemed } from "@hvt/protocol";
import { parse } from "@hvt/rules";
import { Router } from "express";
import { hashToken } from "../common/hashes.ts";
import { isId, newToken } from "../common/keys.ts";
import { orRefuse } from "../common/refused.ts";
import { bodyOf } from "../http/requests.ts";
import { findSeat, requireSeat } from "../match/access.ts";
import type { Command } from "../match/decide.ts";
import type { Match } from "../match/match.ts";
import { noSuchMatch, type Matches } from "../matches/service.ts";
import type { Store } from "../store/store.ts";
import { historyOf } from "./history.ts";
import { callerIn } from "./people.ts";
import type { Sessions } from "./sessions.ts";
import { changeIfAble } from "./settling.ts";

const REMATCHES_FOLLOWED = 20;

/** A player's matches, and the ways between a cookie and a seat. */
export function seatRoutes({
  matches,
  store,
  sessions,
}: {
  matches: Matches;
  store: Store;
  sessions: Sessions;
}): Router {
  const router = Router();

  /** A token is expected to hold its seat in whatever follows a match, even if that was dealt first. */
  async function passOn(from: Match | null, token: string, command: Command): Promise<void> {
    for (
      let [match, count] = [from, 0];
      match?.next && findSeat(match, token) !== null && count < REMATCHES_FOLLOWED;
      count++
    )
      match = await changeIfAble(matches, match.next, command);
  }

  router.get("/me/matches", async (request, response) => {
    const { player } = await sessions.require(request);
    const { before } = orRefuse(parse(pageShape, request.query));
    const unfinished = "unfinished" in request.query;
    response.json(await historyOf(store, player.id, { ...matches.world(), before, unfinished }));
  });

  router.post("/me/seats", async (request, response) => {
    const caller = callerIn(await sessions.require(request));
    for (const { id, token } of bodyOf(request, claimShape).seats.filter((seat) => isId(seat.id))) {
      const command = { type: "claim-seat", tokenHash: hashToken(token), caller } as const;
      await passOn(await changeIfAble(matches, id, command), token, command);
    }
    response.json({ ok: true });
  });

  router.post("/matches/:id/seat", async (request, response) => {
    const { id } = request.params;
    const session = await sessions.require(request);
    if (!isId(id)) throw noSuchMatch();
    // A session always gets the same token, so that asking again uses up nothing and unseats nobody.
    const token = newToken(`a player of ${(await matches.read(id)).firstId}`, session.secret);
    const command = { type: "grant-seat", tokenHash: hashToken(token), caller: callerIn(session) } as const;
    const match = await matches.change(id, command);
    await passOn(match, token, command);
    response.json({ id, token, seat: requireSeat(match, token), code: match.code } satisfies Redeemed);
  });
  return router;
}
