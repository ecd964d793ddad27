import type { RecordAnswer } from "@hvt/protocol";
import { winnerOf } from "@hvt/rules";
import { foldMatch, type FoldedMatch } from "./record.ts";
import { carryOver, heldMatch, heldMatches, playableSeats, updateHeld, updateSeat, type HeldMatch } from "./seats.ts";
import { api, isRefusal } from "./server.ts";

/** For this long after a match between people, the server is asked whether a rematch is offered. */
const REMATCH_LIKELY_MS = 60 * 60_000;

export interface Fetched {
  readonly held: HeldMatch;
  readonly match: FoldedMatch;
  /** The id of its rematch, if there is one. */
  readonly next: RecordAnswer["next"];
  /** The seats that are offering a rematch. */
  readonly offers: readonly number[];
}

/** `null` if the server cannot give the match. Its tokens are kept all the same, in case that is the server's mistake. */
export async function fetchHeld(held: HeldMatch): Promise<Fetched | null> {
  try {
    const record = await api.record(held.id, held.seats[0]?.token);
    return { held, match: foldMatch(record), next: record.next, offers: record.offers ?? [] };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    updateHeld(held.id, { settled: true });
    return null;
  }
}

export function isPlayedAlone({ match }: Fetched): boolean {
  return (match.record.players ?? []).filter(({ bot }) => !bot).length < 2 && match.record.steps.length > 0;
}

function settleIfQuiet(fetched: Fetched): void {
  const { held, offers } = fetched;
  const { endedAt = Date.now() } = held;
  const isAlone = isPlayedAlone(fetched);
  const isQuiet = offers.length === 0 && Date.now() - endedAt > REMATCH_LIKELY_MS;
  if (isAlone || isQuiet || held.endedAt === undefined) updateHeld(held.id, { endedAt, settled: isAlone || isQuiet });
}

/** Those who left a co-op mission are not in its rematch, so the others' numbers shift. Their names stay. */
async function followRematch({ held, match }: Fetched, next: string): Promise<Fetched[]> {
  if (heldMatch(next)) {
    carryOver(held.id, next);
    return [];
  }
  const after = await fetchHeld({ ...held, id: next, seats: playableSeats(held) });
  if (!after) {
    updateHeld(held.id, { settled: true });
    return [];
  }
  carryOver(held.id, next);
  for (const { seat, token } of playableSeats(held)) {
    const shifted = after.match.record.players?.findIndex(({ name }) => name === match.record.players?.[seat]?.name);
    if (shifted !== undefined && shifted >= 0) updateSeat(next, token, { seat: shifted });
  }
  return follow({ ...after, held: heldMatch(next) ?? after.held });
}

async function follow(fetched: Fetched | null): Promise<Fetched[]> {
  if (!fetched) return [];
  if (!winnerOf(fetched.match.position)) return [fetched];
  if (fetched.next) return followRematch(fetched, fetched.next);
  settleIfQuiet(fetched);
  return fetched.offers.length > 0 ? [fetched] : [];
}

/** The matches that this browser has not seen the last of. */
export function unsettledMatches(): HeldMatch[] {
  return heldMatches().filter((held) => !held.settled && playableSeats(held).length > 0);
}

/** The matches that are in play or have a rematch on offer, asking about all but those `known`. It follows any rematch. */
export async function unfinishedMatches(known: readonly Fetched[] = []): Promise<Fetched[]> {
  const look = async (held: HeldMatch) =>
    known.find((each) => each.held.id === held.id) ?? follow(await fetchHeld(held));
  return (await Promise.all(unsettledMatches().map(look))).flat();
}
