import { IDLE_DAYS } from "@hvt/protocol";
import { Refused } from "../refused.ts";
import { DAY, HOUR } from "../time.ts";
import { hasExpired, LOBBY_LIFETIME_MS } from "./lobby.ts";
import { worldNow, type Parts } from "./parts.ts";
import { timeOut } from "./play.ts";

async function sweep(parts: Parts, keepDays: number | undefined): Promise<void> {
  const { store, ledger, time } = parts;
  const now = time.now();
  const idleSince = now - IDLE_DAYS * DAY;
  // A refusal here means that someone has just played in that match, or swept it first.
  const skipRefusal = (error: unknown) => {
    if (!(error instanceof Refused) || error.status >= 500) throw error;
  };
  for (const id of await store.untouchedSince("lobby", now - LOBBY_LIFETIME_MS)) {
    await ledger
      .delete(id, (match) => {
        if (!hasExpired(match, now)) throw new Refused(409, "The lobby has not expired.");
      })
      .catch(skipRefusal);
  }
  for (const id of await store.untouchedSince("playing", idleSince)) {
    await ledger
      .change(id, (match) => ({ match: match.movedAt < idleSince ? timeOut(match, worldNow(parts)) : match }))
      .catch(skipRefusal);
  }
  const finished = keepDays === undefined ? [] : await store.untouchedSince("over", now - keepDays * DAY);
  for (const id of finished) await ledger.delete(id, () => undefined).catch(skipRefusal);
  await store.commitments.dropExpired(now);
  await store.queue.dropOlderThan(now - DAY);
}

/** Clears away what has run out, now and every hour, until the returned function is called. Without `keepDays`, finished matches stay. */
export function keepSweeping(parts: Parts, keepDays?: number): () => Promise<void> {
  let cancel: () => void;
  let running = Promise.resolve();
  const run = () => {
    cancel = parts.time.after(HOUR, run);
    running = running
      .then(() => sweep(parts, keepDays))
      .catch((error: unknown) => parts.log.warn({ err: error }, "the sweep failed"));
  };
  run();
  return () => {
    cancel();
    return running;
  };
}
