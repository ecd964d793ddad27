import { MINUTE } from "../common/time.ts";
import { prepared, queryBuilder, type Query } from "../store/query.ts";
import { Scheduler, type SchedulerSettings } from "./scheduler.ts";

const MOST_TRIES = 5;
/** A job that has not finished by then is tried again, and waits twice as long each time. */
const FIRST_RETRY_MS = MINUTE;

interface JobRow {
  kind: string;
  key: string;
  /** A date. `null` once the job has been set aside. */
  due_at: number | null;
  tries: number;
}

export interface Job {
  readonly kind: string;
  /** What it is about, such as a match's id. There is one job of a kind for each key. */
  readonly key: string;
  readonly dueAt: number;
}

/** It may run twice, so it must be safe to repeat. To run again, it resolves with the milliseconds to wait. */
export type JobHandler = (key: string) => Promise<number | undefined>;

type Claimed = Pick<JobRow, "kind" | "key" | "tries"> & { seen: number; until: number };

const db = queryBuilder<{ jobs: JobRow }>();

const upsert = prepared(({ kind, key, dueAt }: Job) =>
  db
    .insertInto("jobs")
    .values({ kind, key, due_at: dueAt, tries: 0 })
    .onConflict((conflict) => conflict.columns(["kind", "key"]).doUpdateSet({ due_at: dueAt, tries: 0 })),
);
const selectDue = prepared(({ now, limit }: { now: number; limit: number }) =>
  db
    .selectFrom("jobs")
    .select(["kind", "key", "tries", "due_at as seen"])
    .where("due_at", "<=", now)
    .orderBy("due_at")
    .limit(limit)
    .$narrowType<{ seen: number }>(),
);
const selectEarliest = prepared(() => db.selectFrom("jobs").select(({ fn }) => fn.min("due_at").as("at")))({});
const update = prepared(({ kind, key, seen, due_at, tries }: JobRow & { seen: number }) =>
  db
    .updateTable("jobs")
    .set({ due_at, tries })
    .where("kind", "=", kind)
    .where("key", "=", key)
    .where("due_at", "=", seen),
);
const remove = prepared(({ kind, key, until }: Claimed) =>
  db.deleteFrom("jobs").where("kind", "=", kind).where("key", "=", key).where("due_at", "=", until),
);

/** Work that outlives its process. A job is a row, written in the same transaction as whatever calls for it. */
export class Jobs {
  readonly #settings: SchedulerSettings;
  readonly #scheduler: Scheduler<Claimed>;
  readonly #handlers = new Map<string, JobHandler>();
  readonly #recurring: string[] = [];

  constructor(settings: SchedulerSettings) {
    const { store, time } = settings;
    this.#settings = settings;
    this.#scheduler = new Scheduler<Claimed>(
      {
        now: () => time.now(),
        due: async (now, limit) =>
          (await store.read(selectDue({ now, limit }))).map((row) => ({
            ...row,
            until: now + FIRST_RETRY_MS * 2 ** row.tries,
          })),
        earliest: async () => (await store.read(selectEarliest))[0]?.at ?? null,
        // The try is counted first, so that a job that kills its process is set aside too.
        claim: (job) => update({ ...job, due_at: job.tries < MOST_TRIES ? job.until : null, tries: job.tries + 1 }),
        run: (job) => this.#run(job),
      },
      settings,
    );
  }

  handle(kind: string, handler: JobHandler): void {
    this.#handlers.set(kind, handler);
  }

  /** Runs soon after start-up and then at this interval. While `work` resolves true, there is more, and it runs again at once. */
  every(interval: number, kind: string, work: () => Promise<boolean>): void {
    this.handle(kind, async () => ((await work()) ? 0 : interval));
    this.#recurring.push(kind);
  }

  /** Commits the queries and the jobs together, or neither. A job that is already waiting is moved to its new time. */
  async writeWith(queries: readonly Query[], jobs: readonly Job[]): Promise<boolean> {
    try {
      return await this.#settings.store.write(jobs.length > 0 ? [...queries, ...jobs.map(upsert)] : queries);
    } finally {
      // Even a write that failed may have landed.
      for (const { dueAt } of jobs) this.#scheduler.expect(dueAt);
    }
  }

  async start(): Promise<void> {
    const dueAt = this.#settings.time.now();
    const jobs = this.#recurring.map((kind) => ({ kind, key: "", dueAt }));
    if (jobs.length > 0) await this.writeWith([], jobs);
    this.#scheduler.start();
  }

  stop(): Promise<void> {
    return this.#scheduler.stop();
  }

  async #run(job: Claimed): Promise<void> {
    const { store, time, log } = this.#settings;
    const { kind, key, tries, until } = job;
    if (tries >= MOST_TRIES) {
      log.error({ job: kind, tries }, "a job kept failing, and was set aside");
      return;
    }
    const handler = this.#handlers.get(kind);
    if (!handler) throw new Error(`No feature handles the job "${kind}".`);
    const wait = await handler(key);
    if (wait === undefined) {
      await store.write([remove(job)]);
      return;
    }
    const dueAt = time.now() + wait;
    await store.write([update({ kind, key, seen: until, due_at: dueAt, tries: 0 })]);
    this.#scheduler.expect(dueAt);
  }
}
