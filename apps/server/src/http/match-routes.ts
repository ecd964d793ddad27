import { createShape, joinShape, pageShape, redeemShape, rematchShape, type Listing } from "@hvt/protocol";
import { parse } from "@hvt/rules";
import { Router } from "express";
import { Authority } from "../match/authority.ts";
import { commit } from "../match/commitments.ts";
import { isId } from "../match/keys.ts";
import { noSuchMatch } from "../match/ledger.ts";
import { exhibition, listMatches } from "../match/listing.ts";
import type { Parts } from "../match/parts.ts";
import { orRefuse } from "../refused.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Door } from "./door.ts";
import type { Rates } from "./rates.ts";
import { bodyOf, siteHost, tokenOf } from "./requests.ts";

const DONE = { ok: true };

export function matchRoutes(parts: Parts, rooms: Rooms, rates: Rates, door: Door): Router {
  const authority = new Authority(parts);
  const router = Router();

  // PostgreSQL answers some text, such as a zero byte, with an error instead of with no rows.
  router.param("id", (_request, _response, next, id: string) => next(isId(id) ? undefined : noSuchMatch()));

  router.get("/commitment", rates.committing, async (_request, response) => {
    response.json({ commitment: await commit(parts) });
  });
  router.post("/matches", rates.creating, async (request, response) => {
    response.status(201).json(await authority.create(bodyOf(request, createShape)));
  });
  router.get("/matches", async (request, response) => {
    const { matches, next } = await listMatches(parts, orRefuse(parse(pageShape, request.query)).before);
    const watching = await rooms.watching(matches.map(({ id }) => id));
    response.json({
      matches: matches.map((match) => ({ ...match, watching: watching(match.id) })),
      next,
    } satisfies Listing);
  });
  router.post("/exhibition", rates.creating, async (_request, response) => {
    response.json({ id: await exhibition(parts) });
  });

  router.use(["/invites", "/join"], rates.guessing);
  router.get("/invites/:code", async (request, response) => {
    response.json(await authority.invite(request.params.code, tokenOf(request)));
  });
  router.post("/join", async (request, response) => {
    response.json(await authority.join(bodyOf(request, joinShape)));
  });

  router.post("/matches/:id/connect", async (request, response) => {
    const { id } = request.params;
    door.requireRoomForSocket(request);
    const reservation = await rooms.reserve(id, { seat: await authority.admit(id, tokenOf(request)) });
    if (reservation.publicAddress?.startsWith("/"))
      reservation.publicAddress = siteHost(request) + reservation.publicAddress;
    response.json(reservation);
  });
  router.get("/matches/:id/record", async (request, response) => {
    response.json(await authority.record(request.params.id, tokenOf(request)));
  });
  router.use("/matches/:id/rematch", rates.creating);
  router.post("/matches/:id/rematch", async (request, response) => {
    response.json(await authority.rematch(request.params.id, tokenOf(request), bodyOf(request, rematchShape).seed));
  });
  router.post("/matches/:id/start", async (request, response) => {
    await authority.start(request.params.id, tokenOf(request));
    response.json(DONE);
  });
  router.post("/matches/:id/leave", async (request, response) => {
    await authority.leave(request.params.id, tokenOf(request));
    response.json(DONE);
  });
  router.post("/matches/:id/ticket", async (request, response) => {
    response.json({ ticket: await authority.ticket(request.params.id, tokenOf(request)) });
  });
  router.post("/matches/:id/redeem", async (request, response) => {
    response.json(await authority.redeem(request.params.id, bodyOf(request, redeemShape).ticket));
  });
  router.delete("/matches/:id", async (request, response) => {
    await authority.closeLobby(request.params.id, tokenOf(request));
    response.json(DONE);
  });
  return router;
}
