import { setImmediate } from "node:timers/promises";
import { wallShape, wallStamp, type Tournament, type WallAnswer, type WallTable } from "@hvt/protocol";
import { deckId, parse } from "@hvt/rules";
import { Router } from "express";
import { LRUCache } from "lru-cache";
import { orRefuse } from "../common/refused.ts";
import { SECOND } from "../common/time.ts";
import { recordFor } from "../match/access.ts";
import type { Match } from "../match/match.ts";
import { isBetweenLegs, legOf } from "../match/series.ts";
import { loadMatches, revisionsOf } from "../matches/load.ts";
import type { Store } from "../store/store.ts";

/** However many screens show a wall, its tables are looked up this often at most. */
const FRESH_MS = SECOND;
const WALLS_KEPT = 32;
/** So few at a time that no move waits noticeably for them. */
const TABLES_AT_A_TIME = 8;

/** An event, whose tables anyone with its id may watch. It refuses an unknown one. */
export type ReadEvent = (id: string) => Promise<Pick<Tournament, "rounds">>;

interface Shown {
  readonly revision: number;
  readonly table: WallTable;
}

function shown(match: Match): Shown {
  const series = { id: match.seriesId ?? match.id, leg: legOf(match) ?? 1 };
  return { revision: match.revision, table: { id: match.id, series, record: recordFor(match, null) } };
}

/** Each series' present leg, by series. Only a table that has changed since `before` is loaded. */
async function lookUp(store: Store, series: readonly string[], before?: ReadonlyMap<string, Shown>) {
  const tables = new Map([...(before ?? [])].filter(([id]) => series.includes(id)));
  const legs = series.map((id) => ({ id: tables.get(id)?.table.id ?? id, revision: tables.get(id)?.revision }));
  if (legs.length === 0) return tables;
  const stored = await revisionsOf(
    store,
    legs.map(({ id }) => id),
  );
  const changed = legs.flatMap(({ id, revision }) => (stored.get(id) === revision ? [] : id));
  while (changed.length > 0) {
    for (const match of await loadMatches(store, changed.splice(0, TABLES_AT_A_TIME))) {
      if (isBetweenLegs(match) && match.next) changed.push(match.next);
      else tables.set(match.seriesId ?? match.id, shown(match));
    }
    await setImmediate();
  }
  return tables;
}

/** A wall asks for all of its tables at once, since a room for each would pass the limit of sockets for one address. */
export function wallRoutes(store: Store, readEvent: ReadEvent): Router {
  const walls = new LRUCache<string, Map<string, Shown>>({
    max: WALLS_KEPT,
    ttl: FRESH_MS,
    ignoreFetchAbort: true,
    async fetchMethod(event, before) {
      const series = (await readEvent(event)).rounds.at(-1)?.flatMap((pairing) => pairing.series ?? []);
      return lookUp(store, series ?? [], before);
    },
  });
  return Router().get("/tournaments/:id/wall", async (request, response) => {
    const known = new Set(orRefuse(parse(wallShape, request.query)).known?.split(","));
    const tables = [...(await walls.forceFetch(request.params.id)).values()].map(({ table }) => table);
    const file = tables[0]?.record.deck;
    response.json({
      tables: tables
        .filter((table) => !known.has(wallStamp(table)))
        .map((table) => ({ ...table, record: { ...table.record, deck: undefined } })),
      deck: file && deckId(file),
    } satisfies WallAnswer);
  });
}
