import { keyShape, redeemShape } from "@hvt/protocol";
import { Router } from "express";
import { hashToken } from "../common/hashes.ts";
import { isId, newToken } from "../common/keys.ts";
import { Refused } from "../common/refused.ts";
import { bodyOf, tokenOf } from "../http/requests.ts";
import { recordFor } from "../match/access.ts";
import { isCaster } from "../match/caster.ts";
import { noSuchMatch, type Matches } from "../matches/service.ts";

/** A caster sits in the room as any spectator does. Their token holds no seat, and opens one route. */
export function casterRoutes(matches: Matches): Router {
  const router = Router();
  router.param("id", (_request, _response, next, id: string) => next(isId(id) ? undefined : noSuchMatch()));

  router.post("/matches/:id/caster", async (request, response) => {
    const [{ id }, token] = [request.params, tokenOf(request)];
    const ticket = newToken(`a caster's link to ${id}`, bodyOf(request, keyShape).key);
    const link = { ticket: hashToken(ticket), maker: hashToken(token ?? "") };
    await matches.change(id, { type: "invite-caster", by: { token }, link });
    response.json({ ticket });
  });
  router.delete("/matches/:id/caster", async (request, response) => {
    await matches.change(request.params.id, { type: "revoke-caster", by: { token: tokenOf(request) } });
    response.json({ ok: true });
  });
  router.post("/matches/:id/caster/redeem", async (request, response) => {
    const { ticket, key } = bodyOf(request, redeemShape);
    const token = newToken(`the caster with ${ticket}`, key);
    const hashes = { ticketHash: hashToken(ticket), tokenHash: hashToken(token) };
    await matches.change(request.params.id, { type: "admit-caster", ...hashes });
    response.json({ token });
  });
  router.get("/matches/:id/caster/record", async (request, response) => {
    const [match, token] = [await matches.read(request.params.id), tokenOf(request)];
    if (token === undefined || !isCaster(match, hashToken(token))) throw new Refused(401, { kind: "caster-link-dead" });
    response.json(recordFor(match, "caster"));
  });
  return router;
}
