import { createShape, joinShape, type Site } from "@hvt/protocol";
import { parse } from "@hvt/rules";
import { json, Router, type Request } from "express";
import type { Authority } from "../match/authority.ts";
import { orRefuse, Refused } from "../refused.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Limits } from "./limits.ts";

export const MAX_BODY_BYTES = 16 * 1024;

export interface ApiParts {
  readonly authority: Authority;
  readonly rooms: Rooms;
  readonly limits: Limits;
  readonly site: () => Site;
}

function tokenOf({ headers: { authorization } }: Pick<Request, "headers">): string | undefined {
  if (authorization === undefined) return undefined;
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!token) throw new Refused(401, 'The Authorization header must be "Bearer" and a token.');
  return token;
}

export function api({ authority, rooms, limits, site }: ApiParts): Router {
  const router = Router();
  router.use(json({ limit: MAX_BODY_BYTES }), (_request, response, next) => {
    response.set("Cache-Control", "no-store");
    next();
  });

  router.get("/site", (_request, response) => {
    response.json(site());
  });
  router.post("/matches", limits.creating, async (request, response) => {
    response.status(201).json(await authority.create(orRefuse(parse(createShape, request.body))));
  });
  router.use(["/invites", "/join"], limits.guessing);
  router.get("/invites/:code", async (request, response) => {
    response.json(await authority.invite(request.params.code, tokenOf(request)));
  });
  router.post("/join", async (request, response) => {
    const { code, name } = orRefuse(parse(joinShape, request.body));
    response.json(await authority.join(code, name));
  });
  router.post("/matches/:id/connect", async (request, response) => {
    const { id } = request.params;
    response.json(await rooms.reserve(id, { seat: await authority.admit(id, tokenOf(request)) }));
  });
  router.get("/matches/:id/record", async (request, response) => {
    response.json(await authority.record(request.params.id, tokenOf(request)));
  });
  router.post("/matches/:id/rematch", async (request, response) => {
    response.json(await authority.rematch(request.params.id, tokenOf(request)));
  });
  router.delete("/matches/:id", async (request, response) => {
    await authority.closeLobby(request.params.id, tokenOf(request));
    response.json({ ok: true });
  });
  router.use(() => {
    throw new Refused(404, "There is no such route.");
  });
  return router;
}
