import type { Migrations } from "../store/migrate.ts";
import { matches } from "./0001-matches.ts";
import { seatsAndDeadlines } from "./0002-seats-and-deadlines.ts";
import { jobs } from "./0003-jobs.ts";
import { queueOffers } from "./0004-queue-offers.ts";
import { chat } from "./0005-chat.ts";
import { series } from "./0006-series.ts";
import { players } from "./0007-players.ts";
import { ratings } from "./0008-ratings.ts";
import { gauntlets } from "./0009-gauntlets.ts";
import { push } from "./0010-push.ts";
import { tournaments } from "./0011-tournaments.ts";
import { broadcast } from "./0012-broadcast.ts";
import { decks } from "./0013-decks.ts";
import { heldDecks } from "./0014-held-decks.ts";

/** A released migration is never edited: add another. */
export const MIGRATIONS: Migrations = {
  "0001-matches": matches,
  "0002-seats-and-deadlines": seatsAndDeadlines,
  "0003-jobs": jobs,
  "0004-queue-offers": queueOffers,
  "0005-chat": chat,
  "0006-series": series,
  "0007-players": players,
  "0008-ratings": ratings,
  "0009-gauntlets": gauntlets,
  "0010-push": push,
  "0011-tournaments": tournaments,
  "0012-broadcast": broadcast,
  "0013-decks": decks,
  "0014-held-decks": heldDecks,
};
