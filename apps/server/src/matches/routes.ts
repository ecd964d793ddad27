import {
  createShape,
  joinShape,
  keyShape,
  pageShape,
  redeemShape,
  rematchShape,
  type Listing,
  type RematchAnswer,
} from "@hvt/protocol";
import { parse, type DeckFile } from "@hvt/rules";
import { Router, type Request, type RequestHandler } from "express";
import { hashToken } from "../common/hashes.ts";
import { isId } from "../common/keys.ts";
import type { People } from "../common/people.ts";
import { orRefuse, Refused } from "../common/refused.ts";
import type { ConnectionLimits } from "../http/connection-limits.ts";
import type { Rates } from "../http/rates.ts";
import { bodyOf, siteHost, tokenOf } from "../http/requests.ts";
import { recordFor, requireSeat } from "../match/access.ts";
import type { PlayerCommand } from "../match/decide.ts";
import { inviteTo, requireHostOfLobby } from "../match/lobby.ts";
import { isBetweenLegs, placeInSeries } from "../match/series.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Store } from "../store/store.ts";
import { issueCommitment } from "./commitments.ts";
import { exhibition, liveMatches } from "./live-list.ts";
import { idForCommitment } from "./load.ts";
import { recordAnswer } from "./record-answer.ts";
import { Seating } from "./seating.ts";
import { noSuchMatch, type Matches } from "./service.ts";

const DONE = { ok: true };

export interface MatchRouteSettings {
  readonly matches: Matches;
  readonly store: Store;
  readonly rooms: Rooms;
  readonly people: People;
  readonly rates: Rates;
  readonly connections: ConnectionLimits;
  /** It refuses an id that no published deck has. */
  readonly readDeck: (id: string) => Promise<DeckFile>;
}

export function matchRoutes(settings: MatchRouteSettings): Router {
  const { matches, store, rooms, people, rates, connections, readDeck } = settings;
  const seating = new Seating(matches, store, people);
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
    const token = tokenOf(request);
    const match = await matches.read(request.params.id);
    const seat = await matches.audience.admit(match, request);
    // A seat never depends on a session, which may expire in mid-match.
    const holder =
      token && seat !== null
        ? { tokenHash: hashToken(token) }
        : { playerId: (await people.callerOf(request))?.playerId };
    const extras = "extras" in request.query;
    const reservation = await rooms.reserve(request.params.id, {
      seat,
      ...holder,
      extras,
      keyHash: key && hashToken(key),
    });
    if (reservation.publicAddress?.startsWith("/"))
      reservation.publicAddress = siteHost(request) + reservation.publicAddress;
    // The deck never changes and may be large, so it goes here and not through the room.
    response.json({ ...reservation, ...(extras && { extras }), deck: match.record.deck });
  });
  router.post("/matches", rates.creating, async (request, response) => {
    const order = bodyOf(request, createShape);
    const deck = order.deck ? await readDeck(order.deck) : undefined;
    response.status(201).json(await seating.create(order, await people.callerOf(request), deck));
  });
  router.post("/join", rates.guessing, async (request, response) => {
    response.json(await seating.join(bodyOf(request, joinShape), await people.callerOf(request)));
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
      ...placeInSeries(match),
    }));
    response.json({ matches: listed, next } satisfies Listing);
  });
  router.post("/exhibition", rates.creating, async (_request, response) => {
    response.json({ id: await exhibition(matches, store) });
  });
  router.get("/matches/by-commitment/:commitment", async ({ params: { commitment } }, response) => {
    const id = /^[0-9a-f]{64}$/.test(commitment) ? await idForCommitment(store, commitment) : undefined;
    if (!id || !(await matches.audience.isPublic(await matches.read(id)))) throw noSuchMatch();
    response.json({ id });
  });
  router.get("/matches/:id/record", async (request, response) => {
    const match = await matches.read(request.params.id);
    response.json(recordAnswer(match, await matches.audience.admit(match, request), matches.world().uptime));
  });

  router.post("/matches/:id/rematch", rates.creating, async (request: Request<{ id: string }>, response) => {
    const { seed = "", stands } = bodyOf(request, rematchShape);
    const match = await matches.read(request.params.id);
    requireSeat(match, tokenOf(request));
    if (match.position.mode === "duel" && !match.next && !isBetweenLegs(match))
      await people.requireNoBlock(match.seats.map(({ playerId }) => playerId));
    const { next, seats } = await send(request, { type: "offer-rematch", seed, stands });
    const seedUnused = seed !== "" && seats.every(({ nextSeed }) => nextSeed !== seed);
    response.json({ next, ...(seedUnused && { seedUnused }) } satisfies RematchAnswer);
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
