import type { OwnMatch } from "@hvt/protocol";
import { isCalledOff } from "@hvt/rules";
import { account, handOverSeats, knownMe } from "./player.ts";
import { heldMatch, heldMatches } from "./seats.ts";
import { fetchedOf, fetchHeld, isBetweenLegs, unfinishedMatches, type Fetched } from "./unfinished.ts";

const PAGE_SIZE = 20;

/** The row's link takes the seat, so a match from another device needs no token here. */
function fetchedFrom({ id, seat, left, code, createdAt: at, record }: OwnMatch): Fetched {
  const seats = heldMatch(id)?.seats ?? [{ seat, token: "", ...(left && { left }) }];
  return fetchedOf({ id, seats, code, at, settled: heldMatch(id)?.settled ?? true }, record);
}

/** A series has one row: that of its latest leg. */
function hasRow(each: Fetched): boolean {
  return !isCalledOff(each.match.record) && !(each.next && isBetweenLegs(each));
}

/** Reads so many pages of the player's matches, and of any others that only this browser holds, the newest first. */
export function historyReader(): (pages: number) => Promise<{ matches: Fetched[]; hasMore: boolean }> {
  const found = new Map<string, Fetched | null>();
  /** The cursor of each of the server's pages: `null` past the last. */
  const cursors: (string | null | undefined)[] = [undefined];
  let oldest = 0;

  async function readOwn(pages: number): Promise<boolean> {
    if (!(await knownMe())) return false;
    await handOverSeats();
    for (let page = cursors.length - 1; page < pages && cursors[page] !== null; page++) {
      const { matches, next } = await account.history(cursors[page]);
      for (const match of matches) found.set(match.id, fetchedFrom(match));
      cursors[page + 1] = next;
      oldest = next ? (matches.at(-1)?.createdAt ?? oldest) : 0;
    }
    return cursors.at(-1) !== null;
  }

  return async (pages) => {
    if (found.size === 0) await unfinishedMatches();
    const serverHasMore = await readOwn(pages);
    const held = heldMatches().filter(({ at }) => at >= oldest);
    const wanted = held.slice(0, pages * PAGE_SIZE).filter(({ id }) => !found.has(id));
    await Promise.all(wanted.map(async (each) => found.set(each.id, await fetchHeld(each))));
    const matches = [...found.values()].filter((each) => each !== null).filter(hasRow);
    const hasMore = serverHasMore || held.some(({ id }) => !found.has(id));
    return { matches: matches.sort((one, other) => other.held.at - one.held.at), hasMore };
  };
}
