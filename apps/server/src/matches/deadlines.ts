import { sql } from "kysely";
import { DAY, SECOND } from "../common/time.ts";
import { Scheduler, type SchedulerSettings } from "../jobs/scheduler.ts";
import type { Uptime } from "../jobs/uptime.ts";
import { botTurn, nextDeadline } from "../match/deadline.ts";
import { prepared } from "../store/query.ts";
import type { Bots } from "./bots.ts";
import { isDamage } from "./load.ts";
import type { Matches } from "./service.ts";
import { db } from "./tables.ts";

/** A deadline that has been claimed but not dealt with falls due again after this. */
const CLAIM_MS = 3 * SECOND;
const DAMAGED_RETRY_MS = DAY;

interface Due {
  readonly id: string;
  readonly due_at: number;
}

/** The latest first, so that a table in play does not wait behind a backlog of old ones. */
const selectDue = prepared(({ now, limit }: { now: number; limit: number }) =>
  db
    .selectFrom("matches")
    .select(["id", "due_at"])
    .where("due_at", "<=", now)
    .orderBy("due_at", "desc")
    .limit(limit)
    .$narrowType<Due>(),
);
const selectEarliest = prepared(() =>
  db.selectFrom("matches").select("due_at").where("due_at", "is not", null).orderBy("due_at").limit(sql.lit(1)),
)({});
const claim = prepared(({ id, due_at, until }: Due & { until: number }) =>
  db.updateTable("matches").set({ due_at: until }).where("id", "=", id).where("due_at", "=", due_at),
);
const reset = prepared(({ id, revision, due_at }: { id: string; revision: number; due_at: number | null }) =>
  db.updateTable("matches").set({ due_at }).where("id", "=", id).where("revision", "=", revision),
);
const putOff = prepared(({ id, due_at }: Due) => db.updateTable("matches").set({ due_at }).where("id", "=", id));

/** Fires each match's stored deadline, whether or not it has a room: a clock, a lapsing offer, a bot's turn, the idle limit. */
export function deadlineScheduler(matches: Matches, bots: Bots, uptime: Uptime, settings: SchedulerSettings) {
  const { store, log } = settings;

  async function run({ id }: Due): Promise<void> {
    try {
      const match = await matches.change(id, { type: "pass-time" });
      const due_at = nextDeadline(match);
      if ((botTurn(match)?.dueAt ?? Infinity) <= uptime.now()) bots.play(match);
      else await store.write([reset({ id, revision: match.revision, due_at })]);
    } catch (error) {
      if (!isDamage(error)) throw error;
      log.error({ match: id }, "a stored match no longer replays, and was set aside");
      await store.write([putOff({ id, due_at: uptime.now() + DAMAGED_RETRY_MS })]);
    }
  }

  const scheduler = new Scheduler<Due>(
    {
      now: () => uptime.now(),
      due: (now, limit) => store.read(selectDue({ now, limit })),
      earliest: async () => (await store.read(selectEarliest))[0]?.due_at ?? null,
      claim: (due, now) => claim({ ...due, until: now + CLAIM_MS }),
      run,
      planned: (dueAt) => uptime.paceFor(dueAt),
    },
    settings,
  );
  matches.onCommit((match) => scheduler.expect(nextDeadline(match) ?? Infinity));
  return scheduler;
}
