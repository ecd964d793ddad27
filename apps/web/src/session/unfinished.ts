import { ApiError } from "@hvt/client";
import type { RecordAnswer } from "@hvt/protocol";
import { winnerOf } from "@hvt/rules";
import { foldMatch, type FoldedMatch } from "./record.ts";
import { carryOver, heldMatch, heldMatches, updateHeld, type HeldMatch } from "./seats.ts";
import { api } from "./server.ts";

export interface Fetched {
  readonly held: HeldMatch;
  readonly match: FoldedMatch;
  /** The id of its rematch, if there is one. */
  readonly next: RecordAnswer["next"];
}

/** `null` if the server does not have the match. Its tokens are kept all the same, in case that is the server's mistake. */
export async function fetchHeld(held: HeldMatch): Promise<Fetched | null> {
  try {
    const record = await api.record(held.id, held.seats[0]?.token);
    return { held, match: foldMatch(record), next: record.next };
  } catch (error) {
    if (!(error instanceof ApiError && error.isFinal)) throw error;
    updateHeld(held.id, { settled: true });
    return null;
  }
}

async function look(held: HeldMatch | null): Promise<Fetched[]> {
  const fetched = held && !held.settled && (await fetchHeld(held).catch(() => null));
  if (!fetched) return [];
  const { match, next } = fetched;
  if (!winnerOf(match.position)) return [fetched];
  if (!next) {
    if (!held.seats.some(({ nextPledge }) => nextPledge)) updateHeld(held.id, { settled: true });
    return [];
  }
  const known = heldMatch(next);
  carryOver(held.id, next);
  return known ? [] : look(heldMatch(next));
}

/** Asks the server about each match that this browser has not seen end, and follows any rematch made meanwhile. */
export async function unfinishedMatches(): Promise<Fetched[]> {
  return (await Promise.all(heldMatches().map(look))).flat();
}
