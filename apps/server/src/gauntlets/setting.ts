import { isDeepStrictEqual } from "node:util";
import {
  GAUNTLET_DAYS,
  type GauntletOrder,
  type MoveRequest,
  type OwnGauntlets,
  type SetupAnswer,
} from "@hvt/protocol";
import {
  fold,
  PRESETS,
  startingPosition,
  whyNotSettings,
  type DeckFile,
  type MatchRecord,
  type Settings,
  type Step,
} from "@hvt/rules";
import { NAMELESS } from "@hvt/text";
import { newId } from "../common/keys.ts";
import type { Limits } from "../common/limits.ts";
import type { Caller, People } from "../common/people.ts";
import { Refused } from "../common/refused.ts";
import { DAY, HOUR } from "../common/time.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { createMatch } from "../match/create.ts";
import type { World } from "../match/world.ts";
import type { Matches } from "../matches/service.ts";
import { prepared, required } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { countOn } from "./board.ts";
import { findGauntlet, insertGauntlet, keepPlayer, noSuchGauntlet, type Gauntlet } from "./gauntlet.ts";
import { db, deckColumn, recordIn, storedRecord, type GauntletRow } from "./tables.ts";

const PAGE_SIZE = 10;
const DRAFTS_AT_A_TIME = 200;
const OPEN_MS = GAUNTLET_DAYS * DAY;

export interface SettingParts {
  readonly matches: Matches;
  readonly store: Store;
  readonly jobs: Jobs;
  readonly people: People;
  readonly limits: Limits;
  /** It refuses an id that no published deck has. */
  readonly readDeck: (id: string) => Promise<DeckFile>;
}

const builtBy = (builder_id: string) => db.selectFrom("gauntlets").where("builder_id", "=", builder_id);

const countSince = prepared(({ playerId, since }: { playerId: string; since: number }) =>
  builtBy(playerId)
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("created_at", ">", since),
);
const selectPage = prepared(({ playerId, createdAt, id }: { playerId: string; createdAt: number; id: string }) =>
  builtBy(playerId)
    .select(["id", "record", "created_at", "closes_at", deckColumn])
    .where((is) => is(is.refTuple("created_at", "id"), "<", is.tuple(createdAt, id)))
    .orderBy("created_at", "desc")
    .orderBy("id", "desc")
    .limit(PAGE_SIZE + 1),
);
const update = prepared((row: Pick<GauntletRow, "id" | "record" | "closes_at"> & { before: string }) =>
  db
    .updateTable("gauntlets")
    .set({ record: row.record, closes_at: row.closes_at })
    .where("id", "=", row.id)
    .where("record", "=", row.before),
);
const deleteDrafts = prepared(({ before }: { before: number }) =>
  db
    .deleteFrom("gauntlets")
    .where("closes_at", "is", null)
    .where("id", "in", (query) =>
      query
        .selectFrom("gauntlets")
        .select("id")
        .where("closes_at", "is", null)
        .where("created_at", "<", before)
        .limit(DRAFTS_AT_A_TIME),
    ),
);

/** These steps, and then what chance deals up to the next decision, from a secret that is new and is thrown away. */
export function dealtOn(settings: Settings & { deck?: DeckFile }, steps: readonly Step[], world: World): MatchRecord {
  const { format, deck, mode, difficulty, options, ...dealt } = createMatch(
    { settings, deck: settings.deck, carried: steps, entrants: [] },
    world,
  ).record;
  return { format, ...(deck && { deck }), mode, difficulty, options, steps: dealt.steps };
}

function answerFor({ id, record }: Gauntlet): SetupAnswer {
  return { id, record };
}

/** A player's part in a gauntlet, from the deal to the locking in. What is dealt is stored before it is shown. */
export class Setting {
  readonly #parts: SettingParts;

  constructor(parts: SettingParts) {
    const { jobs, store, matches } = (this.#parts = parts);
    jobs.every(HOUR, "sweep-drafts", () =>
      store.write([required(deleteDrafts({ before: matches.world().now - OPEN_MS }))]),
    );
  }

  /** With a `key`, it answers a retry as it answered the first try. */
  async begin(
    { name, difficulty, options, deck: deck_id = null, key }: GauntletOrder,
    caller: Caller,
  ): Promise<SetupAnswer> {
    const { store, matches, people, limits, readDeck } = this.#parts;
    const [world, { playerId }] = [matches.world(), caller];
    const id = newId(key && `${playerId}:${key}`);
    const earlier = await findGauntlet(store, id);
    if (earlier) return this.read(id, caller);
    const [today] = await store.read(countSince({ playerId, since: world.now - DAY }));
    if ((today?.count ?? 0) >= limits.gauntletsPerPlayer)
      throw new Refused(429, { kind: "too-many-gauntlets", values: { most: limits.gauntletsPerPlayer } });
    const deck = deck_id ? await readDeck(deck_id) : undefined;
    const settings = { mode: "duel", difficulty, options: options ?? PRESETS.versus, deck } as const;
    const reason = whyNotSettings(startingPosition(settings));
    if (reason) throw new Refused(400, reason);
    const record = dealtOn(settings, [], world);
    const builder = { builder_id: playerId, builder_name: (await people.nameFor(name, caller)) || NAMELESS };
    await store.write([
      insertGauntlet({
        id,
        ...builder,
        day: null,
        deck_id,
        record: storedRecord(record),
        created_at: world.now,
        closes_at: null,
      }),
    ]);
    return this.read(id, caller);
  }

  async read(id: string, caller: Caller): Promise<SetupAnswer> {
    return answerFor(await this.#own(id, caller));
  }

  /** A move that is sent again gets what it got the first time. */
  async choose(id: string, move: MoveRequest, caller: Caller): Promise<SetupAnswer> {
    const { store, matches } = this.#parts;
    const { at, step } = move;
    for (;;) {
      const gauntlet = await this.#own(id, caller);
      const { steps } = gauntlet.record;
      if (step.type !== "target" && step.type !== "arrange") throw new Refused(409, { kind: "not-a-setup-choice" });
      if (isDeepStrictEqual(steps[at], step)) return answerFor(gauntlet);
      if (at > steps.length) throw new Refused(409, { kind: "move-ahead", values: { at, length: steps.length } });
      if (at < steps.length) throw new Refused(409, { kind: "already-decided" });
      const world = matches.world();
      const record = dealtOn(gauntlet.record, [...steps, step], world);
      const closes_at = step.type === "arrange" ? world.now + OPEN_MS : null;
      const change = update({ id, before: storedRecord(gauntlet.record), record: storedRecord(record), closes_at });
      if (await store.write([required(change), keepPlayer({ id: caller.playerId })])) return { id, record };
    }
  }

  /** The newest first. */
  async listFor(playerId: string, before = `${Number.MAX_SAFE_INTEGER}-`): Promise<OwnGauntlets> {
    const { store, matches } = this.#parts;
    const [createdAt, id = ""] = before.split("-");
    const rows = await store.read(selectPage({ playerId, createdAt: Number(createdAt), id }));
    const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
    const gauntlets = rows.slice(0, PAGE_SIZE).map(async (row) => {
      const { deck, difficulty, target } = fold(recordIn(row)).position;
      const named = deck.file && target && { targetName: deck.targets.get(target).name };
      const count = await countOn(store, row.id);
      return { id: row.id, difficulty, target, ...named, createdAt: row.created_at, closesAt: row.closes_at, count };
    });
    const next = last ? `${last.created_at}-${last.id}` : null;
    return { gauntlets: await Promise.all(gauntlets), now: matches.world().now, next };
  }

  async #own(id: string, { playerId }: Caller): Promise<Gauntlet> {
    const gauntlet = await findGauntlet(this.#parts.store, id);
    if (!gauntlet) throw noSuchGauntlet();
    if (gauntlet.builderId !== playerId) throw new Refused(403, { kind: "builder-only" });
    return gauntlet;
  }
}
