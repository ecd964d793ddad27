import type { ListedMatch } from "@hvt/protocol";
import { HOUR } from "../time.ts";
import { recordFor } from "./match.ts";
import { blankMatch, seatBot } from "./new-match.ts";
import { worldNow, type Parts } from "./parts.ts";
import { advance } from "./play.ts";

const PAGE_SIZE = 12;
/** A match that nobody has moved in for this long is still open, but is no longer shown as live. */
const LIVE_MS = HOUR;

/** A page of the listed matches now running, the newest first. */
export async function listMatches({ store, ledger, time }: Parts, before: string | undefined) {
  const [createdAt, id] = before?.split("-") ?? [];
  const cursor = id === undefined ? undefined : { createdAt: Number(createdAt), id };
  const found = await ledger.guard(() =>
    store.listed({ movedSince: time.now() - LIVE_MS, limit: PAGE_SIZE + 1, before: cursor }),
  );
  const page = found.slice(0, PAGE_SIZE);
  const last = found.length > PAGE_SIZE ? page.at(-1) : undefined;
  const matches = page.map((match): Omit<ListedMatch, "watching"> => ({
    id: match.id,
    record: recordFor(match, null),
  }));
  return { matches, next: last ? `${last.createdAt}-${last.id}` : null };
}

/** The match between two bots that is running now, or else a new one. */
export async function exhibition(parts: Parts): Promise<string> {
  const { store, ledger } = parts;
  const world = worldNow(parts);
  const [running] = await ledger.guard(() =>
    store.listed({ movedSince: world.now - LIVE_MS, limit: 1, exhibition: true }),
  );
  if (running) return running.id;
  const blank = { ...blankMatch({ mode: "duel", difficulty: "medium" }, world.now), listed: true };
  const match = advance(seatBot(seatBot(blank, "operators", 3), "hvt", 2), null, world);
  await ledger.guard(() => store.create(match));
  return match.id;
}
