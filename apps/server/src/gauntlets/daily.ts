import { PAST_DAYS, type Daily, type MissionDays } from "@hvt/protocol";
import { PRESETS, type MatchRecord, type Settings } from "@hvt/rules";
import type { Think } from "../bot-pool/pool.ts";
import { Refused } from "../common/refused.ts";
import { DAY, SECOND } from "../common/time.ts";
import { prepared } from "../store/query.ts";
import { countOn, parseResult } from "./board.ts";
import { dateOf, dayOf, insertGauntlet } from "./gauntlet.ts";
import { runOf, STRONGEST, type RunParts } from "./runs.ts";
import { dealtOn } from "./setting.ts";
import { db } from "./tables.ts";

const SETTINGS: Settings = { mode: "duel", difficulty: "medium", options: PRESETS.versus };
const THINKING_MS = 4 * SECOND;

export interface DailyParts extends RunParts {
  readonly think: Think;
}

const selectId = prepared(({ day }: { day: number }) => db.selectFrom("gauntlets").select("id").where("day", "=", day));
const selectRecent = prepared(({ player_id, since }: { player_id: string; since: number }) =>
  db.selectFrom("runs").select(["day", "result"]).where("player_id", "=", player_id).where("day", ">=", since),
);
const selectKeptDays = prepared(({ player_id }: { player_id: string }) =>
  db
    .selectFrom("runs")
    .innerJoin("gauntlets", "gauntlets.id", "gauntlet_id")
    .select("runs.day")
    .where("player_id", "=", player_id)
    .where("runs.day", "is not", null)
    .whereRef("started_at", "<", "closes_at")
    .where("ended_at", "is not", null)
    .orderBy("runs.day", "desc"),
);

/** `days` has the latest first. Today is not missed until it is over. */
function streakIn(days: readonly (number | null)[], today: number): number {
  const latest = days[0] === today ? today : today - 1;
  const gap = days.findIndex((day, index) => day !== latest - index);
  return gap < 0 ? days.length : gap;
}

/** A day's mission is made when it is first asked for, so until then there is nothing to work out or to leak. */
export class DailyMissions {
  readonly #parts: DailyParts;
  readonly #making = new Map<number, Promise<string>>();

  constructor(parts: DailyParts) {
    this.#parts = parts;
  }

  async on(date?: string): Promise<Daily> {
    const today = dayOf(this.#parts.matches.world().now);
    const day = date === undefined ? today : dayOf(Date.parse(date));
    const isDate = day <= today && day >= 0 && (date === undefined || dateOf(day) === date);
    const id = isDate ? ((await this.#idOn(day)) ?? (day >= today - PAST_DAYS && (await this.#madeOn(day)))) : null;
    if (!id) throw new Refused(404, { kind: "no-such-day", values: { days: PAST_DAYS } });
    return { id, date: dateOf(day) };
  }

  /** It makes no mission, so a visit to the home page costs the bots nothing. */
  async daysFor(player_id = ""): Promise<MissionDays> {
    const { store, matches } = this.#parts;
    const { now } = matches.world();
    const today = dayOf(now);
    const gauntlet_id = await this.#idOn(today);
    if (gauntlet_id) await runOf(this.#parts, { gauntlet_id, player_id });
    const [recent, kept, count] = await Promise.all([
      store.read(selectRecent({ player_id, since: today - PAST_DAYS })),
      store.read(selectKeptDays({ player_id })),
      gauntlet_id ? countOn(store, gauntlet_id) : 0,
    ]);
    const days = Array.from({ length: PAST_DAYS + 1 }, (_, ago) => {
      const run = recent.find(({ day }) => day === today - ago);
      return {
        date: dateOf(today - ago),
        run: run?.result ? parseResult(run.result) : run ? ("playing" as const) : null,
      };
    });
    const keptDays = kept.map(({ day }) => day);
    return { days, count, streak: streakIn(keptDays, today), untilNext: (today + 1) * DAY - now };
  }

  async #idOn(day: number): Promise<string | undefined> {
    return (await this.#parts.store.read(selectId({ day })))[0]?.id;
  }

  #madeOn(day: number): Promise<string> {
    const making = this.#making.get(day) ?? this.#make(day).finally(() => this.#making.delete(day));
    this.#making.set(day, making);
    return making;
  }

  /** If another process stores its own first, that one is the mission. */
  async #make(day: number): Promise<string> {
    const { store, matches } = this.#parts;
    const dealt = dealtOn(SETTINGS, [], matches.world());
    const record = JSON.stringify(await this.#afterChoice(await this.#afterChoice(dealt)));
    const { newId, now } = matches.world();
    const row = { id: newId(), builder_id: null, builder_name: "", day, deck_id: null, record };
    await store.write([insertGauntlet({ ...row, created_at: now, closes_at: (day + 1) * DAY })]);
    return (await this.#idOn(day)) ?? row.id;
  }

  async #afterChoice(record: MatchRecord): Promise<MatchRecord> {
    const { think, matches } = this.#parts;
    const step = await think(record, STRONGEST, { withinMs: THINKING_MS, signal: new AbortController().signal });
    return dealtOn(record, [...record.steps, step], matches.world());
  }
}
