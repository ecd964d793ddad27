import { setImmediate } from "node:timers/promises";
import type { History, OwnMatch } from "@hvt/protocol";
import { sql } from "kysely";
import { isAwaitedNow } from "../match/delegate.ts";
import { hasExpired } from "../match/lobby.ts";
import { statusOf, type Match, type Seat } from "../match/match.ts";
import { seatOfPlayer } from "../match/owners.ts";
import { contestWinner, isBetweenLegs } from "../match/series.ts";
import { loadMatches } from "../matches/load.ts";
import type { World } from "../match/world.ts";
import { recordAnswer } from "../matches/record-answer.ts";
import { prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { db } from "./tables.ts";

const PAGE_SIZE = 20;

interface Cursor {
  readonly playerId: string;
  readonly createdAt: number;
  readonly id: string;
}

/** It walks the seats' index backwards from the cursor, so a page costs the same however many matches there are. */
const page = ({ playerId, createdAt, id }: Cursor) =>
  db
    .selectFrom("seats")
    .select(["match_id", "created_at"])
    .where("player_id", "=", playerId)
    .where((is) => is(is.refTuple("created_at", "match_id"), "<", is.tuple(createdAt, id)))
    .where(sql<boolean>`(select void from matches where matches.id = match_id) = 0`)
    .orderBy("created_at", "desc")
    .orderBy("match_id", "desc")
    .limit(sql.lit(PAGE_SIZE + 1));
const selectAll = prepared(page);
const selectUnfinished = prepared((cursor: Cursor) => page(cursor).where("unfinished", "=", sql.lit(1)));

function resultFor(match: Match, { side }: Seat): OwnMatch["result"] {
  if (statusOf(match) !== "over" || isBetweenLegs(match)) return null;
  const winner = contestWinner(match);
  if (!winner) return "drawn";
  return winner === side ? "won" : "lost";
}

function ownMatch(match: Match, playerId: string, uptime: number): OwnMatch | [] {
  const index = seatOfPlayer(match, playerId);
  const seat = match.seats[index];
  if (!seat || (seat.left && statusOf(match) === "lobby")) return [];
  return {
    id: match.id,
    seat: index,
    left: seat.left,
    createdAt: match.createdAt,
    status: statusOf(match),
    yourTurn: isAwaitedNow(match, seat),
    result: resultFor(match, seat),
    code: seat.left ? null : match.code,
    record: recordAnswer(match, null, uptime),
  };
}

/** A page of a player's matches, the newest first. They are read past the cache, which is for matches in play. */
export async function historyOf(
  store: Store,
  playerId: string,
  {
    now,
    uptime,
    before = `${Number.MAX_SAFE_INTEGER}-`,
    unfinished = false,
  }: { now: number; uptime: number; before?: string; unfinished?: boolean },
): Promise<History> {
  const [createdAt, id = ""] = before.split("-");
  const rows = await store.read(
    (unfinished ? selectUnfinished : selectAll)({ playerId, createdAt: Number(createdAt), id }),
  );
  const ids = new Set(rows.slice(0, PAGE_SIZE).map(({ match_id }) => match_id));
  const loaded = await loadMatches(store, [...ids]);
  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
  return {
    matches: loaded.flatMap((match) => (hasExpired(match, now) ? [] : ownMatch(match, playerId, uptime))),
    next: last ? `${last.created_at}-${last.match_id}` : null,
  };
}

export async function wholeHistoryOf(store: Store, playerId: string, { now, uptime }: World): Promise<OwnMatch[]> {
  const all: OwnMatch[] = [];
  for (let before: string | null | undefined; before !== null;) {
    const { matches, next }: History = await historyOf(store, playerId, { now, uptime, before });
    all.push(...matches);
    before = next;
    // SQLite answers without a pause, and moves must not wait for thousands of matches.
    await setImmediate();
  }
  return all;
}
