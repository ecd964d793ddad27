import { sql } from "kysely";
import { HOUR } from "../common/time.ts";
import { botEntrant } from "../match/create.ts";
import type { Match } from "../match/match.ts";
import { prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { skipDamage } from "./load.ts";
import type { Matches } from "./service.ts";
import { db } from "./tables.ts";

const PAGE_SIZE = 12;
/** A match that nobody has moved in for this long is still open, but is no longer shown as live. */
const LIVE_MS = HOUR;

/** The literals let the database use its index of these matches by their last move, and so pass over abandoned ones. */
const live = (movedSince: number) =>
  db
    .selectFrom("matches")
    .select(["id", "created_at"])
    .where("status", "=", sql.lit("playing"))
    .where("listed", "=", sql.lit(1))
    .where("moved_at", ">", movedSince);

export const selectPage = prepared((page: { movedSince: number; createdAt: number; id: string }) =>
  live(page.movedSince)
    .where((is) => is(is.refTuple("created_at", "id"), "<", is.tuple(page.createdAt, page.id)))
    .orderBy("created_at", "desc")
    .orderBy("id", "desc")
    .limit(PAGE_SIZE + 1),
);
const selectExhibitions = prepared(({ movedSince }: { movedSince: number }) =>
  live(movedSince).where("exhibition", "=", 1),
);

async function readable(matches: Matches, rows: readonly { id: string }[]): Promise<Match[]> {
  return (await Promise.all(rows.map(({ id }) => matches.find(id).catch(skipDamage)))).filter(
    (match) => match !== null,
  );
}

/** A page of the listed matches now running, the newest first. */
export async function liveMatches(matches: Matches, store: Store, before = `${Number.MAX_SAFE_INTEGER}-`) {
  const [createdAt, id = ""] = before.split("-");
  const rows = await store.read(
    selectPage({ movedSince: matches.world().now - LIVE_MS, createdAt: Number(createdAt), id }),
  );
  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
  return {
    page: await readable(matches, rows.slice(0, PAGE_SIZE)),
    next: last ? `${last.created_at}-${last.id}` : null,
  };
}

/** The id of the match between two bots that is running now, or else of a new one. */
export async function exhibition(matches: Matches, store: Store): Promise<string> {
  const { now, newId } = matches.world();
  const [running] = await readable(matches, await store.read(selectExhibitions({ movedSince: now - LIVE_MS })));
  if (running) return running.id;
  const id = newId();
  const entrants = [botEntrant("operators", 3), botEntrant("hvt", 2)];
  await matches.create({ id, settings: { mode: "duel", difficulty: "medium" }, terms: { listed: true }, entrants });
  return id;
}
