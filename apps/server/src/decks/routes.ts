import { DECK_LIMITS, readDeck } from "@hvt/rules";
import { Router } from "express";
import { orRefuse } from "../common/refused.ts";
import type { Rates } from "../http/rates.ts";
import type { Decks } from "./decks.ts";

/** A deck is read as a file would be, so that one may be sent just as an editor saved it. */
export const DECK_UPLOADS = { "/decks": DECK_LIMITS.bytes };

export function deckRoutes(decks: Decks, rates: Rates): Router {
  const router = Router();
  router.post("/decks", rates.publishing, async (request, response) => {
    const file = orRefuse(readDeck((request.body as Buffer | undefined) ?? new Uint8Array()));
    const { id, isNew } = await decks.publish(file);
    response.status(isNew ? 201 : 200).json({ id });
  });
  router.get("/decks/:id", async (request, response) => {
    response.json(await decks.read(request.params.id));
  });
  return router;
}
