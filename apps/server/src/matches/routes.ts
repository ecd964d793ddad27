import {
  createShape,
  joinShape,
  keyShape,
  pageShape,
  redeemShape,
  rematchShape,
  type Listing,
  type RecordAnswer,
  type RematchAnswer,
} from "@hvt/protocol";
import { commitmentTo, parse } from "@hvt/rules";
import { Router, type Request, type RequestHandler } from "express";
import { hashToken } from "../common/hashes.ts";
import { isId } from "../common/keys.ts";
import { orRefuse, Refused } from "../common/refused.ts";
import type { ConnectionLimits } from "../http/connection-limits.ts";
import type { Rates } from "../http/rates.ts";
import { bodyOf, siteHost, tokenOf } from "../http/requests.ts";
import { admit, recordFor, requireSeat } from "../match/access.ts";
import type { PlayerCommand } from "../match/decide.ts";
import { inviteTo, requireHostOfLobby } from "../match/lobby.ts";
import type { Match } from "../match/match.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Store } from "../store/store.ts";
import { issueCommitment } from "./commitments.ts";
import { exhibition, liveMatches } from "./live-list.ts";
import { idForCommitment } from "./load.ts";
import { Seating } from "./seating.ts";
import { noSuchMatch, type Matches } from "./service.ts";

const DONE = { ok: true };

export interface MatchRouteSettings {
  readonly matches: Matches;
  readonly store: Store;
  readonly rooms: Rooms;
  readonly rates: Rates;
  readonly connections: ConnectionLimits;
}

function recordAnswer(match: Match, token: string | undefined): RecordAnswer {
  const { next, nextSecret, seats } = match;
  const offers = next ? [] : seats.flatMap(({ nextSeed }, seat) => (nextSeed === null ? [] : seat));
  return {
    ...recordFor(match, admit(match, token)),
    ...(next && { next }),
    ...(nextSecret && { nextCommitment: commitmentTo(nextSecret) }),
    ...(offers.length > 0 && { offers }),
  };
}

export function matchRoutes({ matches, store, rooms, rates, connections }: MatchRouteSettings): Router {
  const seating = new Seating(matches, store);
  const router = Router();
  const send = (request: Request<{ id: string }>, command: PlayerCommand) =>
    matches.change(request.params.id, { ...command, by: { token: tokenOf(request) } });
  const plain =
    (type: "start" | "leave" | "call-off"): RequestHandler<{ id: string }> =>
    async (request, response) => {
      await send(request, { type });
      response.json(DONE);
    };

  // PostgreSQL answers some text, such as a zero byte, with an error instead of with no rows.
  router.param("id", (_request, _response, next, id: string) => next(isId(id) ? undefined : noSuchMatch()));

  router.post("/matches/:id/connect", async (request, response) => {
    connections.requireRoomForSocket(request);
    const { key } = bodyOf(request, keyShape);
    const seat = admit(await matches.read(request.params.id), tokenOf(request));
    const extras = "extras" in request.query;
    const reservation = await rooms.reserve(request.params.id, {
      seat,
      extras,
      keyHash: key && hashToken(key),
    });
    if (reservation.publicAddress?.startsWith("/"))
      reservation.publicAddress = siteHost(request) + reservation.publicAddress;
    response.json(extras ? { ...reservation, extras } : reservation);
  });
  router.post("/matches", rates.creating, async (request, response) => {
    response.status(201).json(await seating.create(bodyOf(request, createShape)));
  });
  router.post("/join", rates.guessing, async (request, response) => {
    response.json(await seating.join(bodyOf(request, joinShape)));
  });
  router.get("/invites/:code", rates.guessing, async (request: Request<{ code: string }>, response) => {
    response.json(inviteTo(await seating.byCode(request.params.code), tokenOf(request)));
  });
  router.get("/commitment", rates.committing, async (_request, response) => {
    response.json({ commitment: await issueCommitment(store, matches.world().now) });
  });

  router.get("/matches", async (request, response) => {
    const { page, next } = await liveMatches(matches, store, orRefuse(parse(pageShape, request.query)).before);
    const watching = await rooms.watching(page.map(({ id }) => id));
    const listed = page.map((match) => ({
      id: match.id,
      record: recordFor(match, null),
      watching: watching(match.id),
    }));
    response.json({ matches: listed, next } satisfies Listing);
  });
  router.post("/exhibition", rates.creating, async (_request, response) => {
    response.json({ id: await exhibition(matches, store) });
  });
  router.get("/matches/by-commitment/:commitment", async ({ params: { commitment } }, response) => {
    const id = /^[0-9a-f]{64}$/.test(commitment) ? await idForCommitment(store, commitment) : undefined;
    if (!id || !(await matches.read(id)).terms.spectators) throw noSuchMatch();
    response.json({ id });
  });
  router.get("/matches/:id/record", async (request, response) => {
    response.json(recordAnswer(await matches.read(request.params.id), tokenOf(request)));
  });

  router.post("/matches/:id/rematch", rates.creating, async (request: Request<{ id: string }>, response) => {
    const { next } = await send(request, { type: "offer-rematch", seed: bodyOf(request, rematchShape).seed ?? "" });
    response.json({ next } satisfies RematchAnswer);
  });
  router.delete("/matches/:id/rematch", async (request, response) => {
    response.json({ next: (await send(request, { type: "refuse-rematch" })).next } satisfies RematchAnswer);
  });
  router.post("/matches/:id/start", plain("start"));
  router.post("/matches/:id/leave", plain("leave"));
  router.post("/matches/:id/call-off", plain("call-off"));
  router.post("/matches/:id/ticket", async (request, response) => {
    const { key } = bodyOf(request, keyShape);
    response.json({ ticket: await seating.issueTicket(request.params.id, tokenOf(request), key) });
  });
  router.post("/matches/:id/redeem", async (request, response) => {
    response.json(await seating.redeem(request.params.id, bodyOf(request, redeemShape)));
  });
  router.delete("/matches/:id", async (request, response) => {
    const match = await matches.read(request.params.id);
    requireHostOfLobby(match, requireSeat(match, tokenOf(request)));
    if (!(await matches.delete(match))) throw new Refused(409, { kind: "match-changed" });
    response.json(DONE);
  });
  return router;
}
