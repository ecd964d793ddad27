import type { Migrations } from "../store/migrate.ts";
import { matches } from "./0001-matches.ts";
import { seatsAndDeadlines } from "./0002-seats-and-deadlines.ts";
import { jobs } from "./0003-jobs.ts";
import { queueOffers } from "./0004-queue-offers.ts";
import { chat } from "./0005-chat.ts";

/** A released migration is never edited: add another. */
export const MIGRATIONS: Migrations = {
  "0001-matches": matches,
  "0002-seats-and-deadlines": seatsAndDeadlines,
  "0003-jobs": jobs,
  "0004-queue-offers": queueOffers,
  "0005-chat": chat,
};
