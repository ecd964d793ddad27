import type { FinishedListing } from "@hvt/protocol";
import { Router } from "express";
import { sql } from "kysely";
import { DAY } from "../common/time.ts";
import { recordFor } from "../match/access.ts";
import { isBetweenLegs, placeInSeries } from "../match/series.ts";
import { loadMatches } from "../matches/load.ts";
import type { Matches } from "../matches/service.ts";
import { db } from "../matches/tables.ts";
import { prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";

const SHOWN = 12;
const RECENT_MS = 7 * DAY;

/** The literals let the database use its index of these matches. First legs are dropped later, so it asks for more. */
const selectFinished = prepared(({ since }: { since: number }) =>
  db
    .selectFrom("matches")
    .select("id")
    .where("status", "=", sql.lit("over"))
    .where("listed", "=", sql.lit(1))
    .where("void", "=", 0)
    .where("moved_at", ">", since)
    .orderBy("moved_at", "desc")
    .limit(SHOWN * 3),
);

/** The listed matches that ended last. A series appears once, as the leg that ended it. */
export function finishedRoutes(matches: Matches, store: Store): Router {
  return Router().get("/finished", async (_request, response) => {
    const rows = await store.read(selectFinished({ since: matches.world().now - RECENT_MS }));
    const ids = rows.map(({ id }) => id);
    const ended = (await loadMatches(store, ids)).filter((match) => !isBetweenLegs(match)).slice(0, SHOWN);
    const listed = ended.map((match) => ({
      id: match.id,
      record: recordFor(match, null),
      endedAt: match.movedAt,
      ...placeInSeries(match),
    }));
    response.json({ matches: listed } satisfies FinishedListing);
  });
}
