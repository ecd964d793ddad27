import { sql, type AliasableExpression } from "kysely";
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

/** Jobs whose keys the database finds as it writes them. There may be none. */
export interface JobRows {
  readonly insert: Query;
  readonly dueAt: number;
}

/** It may run twice, so it must be safe to repeat. To run again, it resolves with the milliseconds to wait. */
export type JobHandler = (key: string, isLastTry: boolean) => Promise<number | undefined>;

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
const selectOne = prepared(({ kind, key }: Pick<Job, "kind" | "key">) =>
  db.selectFrom("jobs").select("due_at").where("kind", "=", kind).where("key", "=", key),
);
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

/** Prepares the writing of one job for each `key` that a query selects. */
export function jobsFor<Values extends object>(keys: (values: Values) => AliasableExpression<{ key: string }>) {
  const insert = prepared((values: Values & Omit<Job, "key">) =>
    db
      .insertInto("jobs")
      .columns(["kind", "key", "due_at", "tries"])
      // Without a `where`, SQLite would read the conflict clause as part of a join.
      .expression(
        sql`select cast(${values.kind} as text), key, cast(${values.dueAt} as bigint), 0 from ${keys(values)} as found where true`,
      )
      .onConflict((conflict) => conflict.columns(["kind", "key"]).doUpdateSet({ due_at: values.dueAt, tries: 0 })),
  );
  return (values: Values & Omit<Job, "key">): JobRows => ({ insert: insert(values), dueAt: values.dueAt });
}

/** Work that outlives its process. A job is a row, written in the same transaction as whatever calls for it. */
export class Jobs {
  readonly #settings: SchedulerSettings;
  readonly #scheduler: Scheduler<Claimed>;
  readonly #handlers = new Map<string, JobHandler>();
  readonly #kindsAside = new Set<string>();
  readonly #runningAside = new Set<Promise<unknown>>();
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
        run: async (job) => (this.#kindsAside.has(job.kind) ? this.#runAside(job) : this.#run(job)),
      },
      settings,
    );
  }

  handle(kind: string, handler: JobHandler): void {
    this.#handlers.set(kind, handler);
  }

  /** For work that waits on another host, or may take long. No other job waits for it. */
  handleAside(kind: string, handler: JobHandler): void {
    this.handle(kind, handler);
    this.#kindsAside.add(kind);
  }

  /** Runs soon after start-up and then at this interval. While `work` resolves true, there is more, and it runs again at once. */
  every(interval: number, kind: string, work: () => Promise<boolean>): void {
    this.handle(kind, async () => ((await work()) ? 0 : interval));
    this.#recurring.push(kind);
  }

  /** Commits the queries and the jobs together, or neither. A job that is already waiting is moved to its new time. */
  async writeWith(queries: readonly Query[], jobs: readonly (Job | JobRows)[]): Promise<boolean> {
    const inserts = jobs.map((job) => ("insert" in job ? job.insert : upsert(job)));
    try {
      return await this.#settings.store.write([...queries, ...inserts]);
    } finally {
      // Even a write that failed may have landed.
      for (const { dueAt } of jobs) this.#scheduler.expect(dueAt);
    }
  }

  /** `null` if there is no such job, as when it is done. */
  async stateOf(kind: string, key: string): Promise<"waiting" | "failed" | null> {
    const [job] = await this.#settings.store.read(selectOne({ kind, key }));
    if (!job) return null;
    return job.due_at === null ? "failed" : "waiting";
  }

  async start(): Promise<void> {
    const dueAt = this.#settings.time.now();
    const jobs = this.#recurring.map((kind) => ({ kind, key: "", dueAt }));
    if (jobs.length > 0) await this.writeWith([], jobs);
    this.#scheduler.start();
  }

  /** Finds the jobs that another program has written. A process that is alone does not otherwise look for any. */
  async catchUp(): Promise<void> {
    this.#scheduler.expect((await this.#settings.store.read(selectEarliest))[0]?.at ?? Infinity);
  }

  async stop(): Promise<void> {
    await this.#scheduler.stop();
    await Promise.all(this.#runningAside);
  }

  #runAside(job: Claimed): void {
    const running = this.#run(job)
      .catch((err: unknown) => this.#scheduler.noteFailure(err))
      .finally(() => this.#runningAside.delete(running));
    this.#runningAside.add(running);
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
    const wait = await handler(key, tries === MOST_TRIES - 1);
    if (wait === undefined) {
      await store.write([remove(job)]);
      return;
    }
    const dueAt = time.now() + wait;
    await store.write([update({ kind, key, seen: until, due_at: dueAt, tries: 0 })]);
    this.#scheduler.expect(dueAt);
  }
}
