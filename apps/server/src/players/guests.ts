import { DAY, HOUR, type Time } from "../common/time.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { setSweepAt } from "./rows.ts";
import type { PlayerHooks } from "./settling.ts";
import { db } from "./tables.ts";

/** A guest who has not played is kept until they have not been seen for this long. */
export const GUEST_GRACE_MS = 7 * DAY;
const GUESTS_AT_A_TIME = 50;

const seatsOf = (id: string) => db.selectFrom("seats").select("match_id").where("player_id", "=", id);

const selectDue = prepared(({ now }: { now: number }) =>
  db.selectFrom("players").select("id").where("sweep_at", "<=", now).limit(GUESTS_AT_A_TIME),
);
const selectDealt = prepared(({ id }: { id: string }) =>
  seatsOf(id).innerJoin("matches", "matches.id", "seats.match_id").where("status", "<>", "lobby").limit(1),
);
const removeIfIdle = prepared(({ id, since }: { id: string; since: number }) =>
  db
    .deleteFrom("players")
    .where("id", "=", id)
    .where("handle", "is", null)
    .where("banned", "=", 0)
    .where((is) => is.not(is.exists(seatsOf(id))))
    .where((is) =>
      is.not(
        is.exists(db.selectFrom("sessions").select("id").where("player_id", "=", id).where("seen_at", ">", since)),
      ),
    ),
);

/** Deletes the guests who never played. One who has played is never looked at again. */
export function sweepGuests(store: Store, jobs: Jobs, time: Time, { needed }: PlayerHooks): void {
  async function judge({ id }: { id: string }): Promise<void> {
    const now = time.now();
    const hasPlayed = (await store.read(selectDealt({ id }))).length > 0;
    const isKept = hasPlayed || (await Promise.all(needed.map((isNeeded) => isNeeded(id)))).includes(true);
    if (!isKept) await store.write([removeIfIdle({ id, since: now - GUEST_GRACE_MS })]);
    await store.write([setSweepAt({ id, sweep_at: hasPlayed ? null : now + GUEST_GRACE_MS })]);
  }

  jobs.every(HOUR, "sweep-guests", async () => {
    const due = await store.read(selectDue({ now: time.now() }));
    await Promise.all(due.map(judge));
    return due.length === GUESTS_AT_A_TIME;
  });
}
