import { sql } from "kysely";
import { DAY, HOUR } from "../common/time.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { LOBBY_LIFETIME_MS } from "../match/lobby.ts";
import type { Status } from "../match/match.ts";
import { prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import type { Matches } from "./service.ts";
import { db } from "./tables.ts";

/** So few at a time that no move waits noticeably for them. */
const MATCHES_AT_A_TIME = 10;
const COMMITMENTS_AT_A_TIME = 200;

export interface Keeping {
  /** Days that a finished match is kept. Without it, for good. */
  readonly keepDays: number | undefined;
  /** The kinds of job that read the match or series which their key names, and so keep it until they are done. */
  readonly neededBy: readonly string[];
}

const resting = (neededBy: Keeping["neededBy"]) =>
  prepared(({ status, before }: { status: Status; before: number }) =>
    db
      .selectFrom("matches")
      .select(["id", "revision"])
      .where("status", "<>", sql.lit("playing"))
      .where("status", "=", status)
      .where("moved_at", "<", before)
      // A first leg stays for as long as its second is being played.
      .where(
        sql<boolean>`not exists (select 1 from matches as second
        where second.id = matches.next_id and second.series_id = matches.id and second.status = 'playing')`,
      )
      .where(
        sql<boolean>`not exists (select 1 from jobs
        where kind in (${sql.join(neededBy)}) and key = coalesce(matches.series_id, matches.id) and jobs.due_at is not null)`,
      )
      .limit(MATCHES_AT_A_TIME),
  );
const expiredCommitments = (now: number) =>
  db.selectFrom("commitments").select("commitment").where("expires_at", "<=", now).limit(COMMITMENTS_AT_A_TIME);
const selectCommitments = prepared(({ now }: { now: number }) => expiredCommitments(now));
const deleteCommitments = prepared(({ now }: { now: number }) =>
  db.deleteFrom("commitments").where("commitment", "in", expiredCommitments(now)),
);

/** Clears away what has run out, every hour. */
export function sweepMatches(matches: Matches, store: Store, jobs: Jobs, { keepDays, neededBy }: Keeping): void {
  const selectResting = resting(neededBy);

  async function deleteSome(status: Status, age: number): Promise<boolean> {
    const rows = await store.read(selectResting({ status, before: matches.world().now - age }));
    await Promise.all(rows.map((row) => matches.delete(row)));
    return rows.length === MATCHES_AT_A_TIME;
  }

  async function deleteSomeCommitments(): Promise<boolean> {
    const { now } = matches.world();
    const { length } = await store.read(selectCommitments({ now }));
    return length > 0 && (await store.write([deleteCommitments({ now })])) && length === COMMITMENTS_AT_A_TIME;
  }

  jobs.every(HOUR, "sweep-matches", async () => {
    if (await deleteSome("lobby", LOBBY_LIFETIME_MS)) return true;
    if (keepDays !== undefined && (await deleteSome("over", keepDays * DAY))) return true;
    return deleteSomeCommitments();
  });
}
