import {
  cleanText,
  credentialsShape,
  NAME_LENGTH,
  passwordShape,
  playerShape,
  recoverShape,
  type Me,
  type PlayerRating,
  type Recovery,
} from "@hvt/protocol";
import { Router } from "express";
import { isId, newId } from "../common/keys.ts";
import type { Time } from "../common/time.ts";
import type { Rates } from "../http/rates.ts";
import { bodyOf } from "../http/requests.ts";
import type { Matches } from "../matches/service.ts";
import { Accounts, type AccountParts } from "./accounts.ts";
import { block, blockedPlayers, unblock } from "./blocks.ts";
import { clearCookie, setCookie } from "./cookies.ts";
import { GUEST_GRACE_MS } from "./guests.ts";
import { wholeHistoryOf } from "./history.ts";
import * as rows from "./rows.ts";
import { endSession } from "./sessions.ts";
import type { PlayerHooks } from "./settling.ts";
import type { PlayerRow } from "./tables.ts";

const DONE = { ok: true };

export type RatingOf = (playerId: string) => Promise<PlayerRating>;

interface Settings extends AccountParts {
  readonly matches: Matches;
  readonly time: Time;
  readonly hooks: PlayerHooks;
  readonly rates: Rates;
  readonly ratingOf: RatingOf;
}

async function describe({ id, name, handle }: PlayerRow, ratingOf: RatingOf): Promise<Me> {
  return { id, name, handle, ...(await ratingOf(id)) };
}

/** Coming to be a player, and ceasing to be one. */
export function playerRoutes({ matches, store, time, sessions, settling, hooks, rates, ratingOf }: Settings): Router {
  const router = Router();

  router.post("/players", rates.enrolling, async (request, response) => {
    const name = cleanText(bodyOf(request, playerShape).name, NAME_LENGTH);
    const session = await sessions.live(request);
    const id = session?.player.id ?? newId();
    if (session) {
      if (name && name !== session.player.name) await store.write([rows.setName({ id, name })]);
      setCookie(response, "hvt_session", session.secret);
    } else {
      const [{ secret, query }, now] = [sessions.opening(request, id), time.now()];
      await store.write([rows.insertGuest({ id, name, created_at: now, sweep_at: now + GUEST_GRACE_MS }), query]);
      setCookie(response, "hvt_session", secret);
    }
    response.status(201).json({ id });
  });
  router.get("/me", async (request, response) => {
    // Every page asks, and a browser would log each visitor's 401 as an error.
    const session = await ("optional" in request.query ? sessions.live(request) : sessions.require(request));
    response.json(session && (await describe(session.player, ratingOf)));
  });
  router.get("/me/data", rates.creating, async (request, response) => {
    const session = await sessions.require(request);
    const { id, created_at: createdAt } = session.player;
    const others = await Promise.all(hooks.exported.map((hook) => hook(id)));
    const own = {
      player: { ...(await describe(session.player, ratingOf)), createdAt },
      devices: await sessions.devices(session),
      blocked: await blockedPlayers(store, id),
      matches: await wholeHistoryOf(store, id, matches.world()),
    };
    response.json(Object.assign(own, ...others));
  });
  router.delete("/me", async (request, response) => {
    const { id } = (await sessions.require(request)).player;
    await settling.commit([rows.remove({ id })], [{ kind: "forget-player", key: id }]);
    clearCookie(response, "hvt_session");
    response.json(DONE);
  });

  router.get("/me/blocks", async (request, response) => {
    response.json({ players: await blockedPlayers(store, (await sessions.require(request)).player.id) });
  });
  router.put("/me/blocks/:id", async (request, response) => {
    const { player } = await sessions.require(request);
    await block(store, { player_id: player.id, blocked_id: request.params.id, created_at: time.now() });
    response.json(DONE);
  });
  router.delete("/me/blocks/:id", async (request, response) => {
    await unblock(store, (await sessions.require(request)).player.id, request.params.id);
    response.json(DONE);
  });
  return router;
}

/** Handles, passwords and signed-in devices. */
export function accountRoutes(settings: Settings): Router {
  const { sessions, settling, rates, ratingOf } = settings;
  const accounts = new Accounts(settings);
  const router = Router();
  const signOut = (id: string, player_id: string) =>
    settling.commit([endSession({ id, player_id })], [{ kind: "settle-player", key: player_id }]);

  router.put("/me/account", rates.hashing, async (request, response) => {
    const session = await sessions.require(request);
    const recoveryCode = await accounts.register(response, session, bodyOf(request, credentialsShape));
    response.json({ recoveryCode } satisfies Recovery);
  });
  router.put("/me/password", rates.hashing, async (request, response) => {
    await accounts.changePassword(request, await sessions.require(request), bodyOf(request, passwordShape));
    response.json(DONE);
  });
  router.post("/session", rates.hashing, async (request, response) => {
    response.json(await describe(await accounts.signIn(response, bodyOf(request, credentialsShape)), ratingOf));
  });
  router.post("/session/recover", rates.hashing, async (request, response) => {
    response.json({ recoveryCode: await accounts.recover(response, bodyOf(request, recoverShape)) } satisfies Recovery);
  });
  router.delete("/session", async (request, response) => {
    const session = await sessions.find(request);
    if (session) await signOut(session.id, session.player.id);
    clearCookie(response, "hvt_session");
    response.json(DONE);
  });
  router.get("/me/devices", async (request, response) => {
    response.json({ devices: await sessions.devices(await sessions.require(request)) });
  });
  router.delete("/me/devices/:id", async (request, response) => {
    const { player } = await sessions.require(request);
    if (isId(request.params.id)) await signOut(request.params.id, player.id);
    response.json(DONE);
  });
  return router;
}
