import type { RecordAnswer } from "@hvt/protocol";
import { winnerOf } from "@hvt/rules";
import { leadsToSecondLeg } from "./legs.ts";
import { foldMatch, type FoldedMatch } from "./record.ts";
import { carryOver, heldMatch, heldMatches, playableSeats, updateHeld, updateSeat, type HeldMatch } from "./seats.ts";
import { api, isRefusal } from "./server.ts";

/** For this long after a match between people, the server is asked whether a rematch is offered. A slow game has a move's days. */
const REMATCH_LIKELY_MS = 60 * 60_000;
const DAY_MS = 24 * 60 * 60_000;

export interface Fetched {
  readonly held: HeldMatch;
  readonly match: FoldedMatch;
  readonly series: RecordAnswer["series"];
  readonly partOf: RecordAnswer["partOf"];
  /** The id of its rematch or second leg, if there is one. */
  readonly next: RecordAnswer["next"];
  /** The seats that are offering a rematch. */
  readonly offers: readonly number[];
  readonly slow: Pick<RecordAnswer, "daysPerMove" | "untilDeadline" | "delegates">;
}

export function fetchedOf(held: HeldMatch, record: RecordAnswer): Fetched {
  const { series, partOf, next, offers = [], daysPerMove, untilDeadline, delegates } = record;
  return {
    held,
    match: foldMatch(record),
    series,
    partOf,
    next,
    offers,
    slow: { daysPerMove, untilDeadline, delegates },
  };
}

/** A slow game has ended, and this browser has yet to show how. */
export function endedUnseen({ held, match, slow }: Fetched): boolean {
  const isSeen = held.seats.some(({ seen }) => seen === match.moments.length);
  return slow.daysPerMove !== undefined && winnerOf(match.position) !== null && !held.settled && !isSeen;
}

/** `null` if the server cannot give the match. Its tokens are kept all the same, in case that is the server's mistake. */
export async function fetchHeld(held: HeldMatch): Promise<Fetched | null> {
  try {
    return fetchedOf(held, await api.record(held.id, held.seats[0]?.token));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    updateHeld(held.id, { settled: true });
    return null;
  }
}

/** It is a first leg that was played to its end, so the second is dealt or soon will be. */
export function isBetweenLegs({ match, series }: Fetched): boolean {
  return winnerOf(match.position) !== null && leadsToSecondLeg({ series, record: match.record });
}

export function isPlayedAlone({ match }: Fetched): boolean {
  return (match.record.players ?? []).filter(({ bot }) => !bot).length < 2 && match.record.steps.length > 0;
}

function settleIfQuiet(fetched: Fetched): void {
  const { held, offers, slow } = fetched;
  const { endedAt = Date.now() } = held;
  const isAlone = isPlayedAlone(fetched);
  const likelyMs = slow.daysPerMove ? slow.daysPerMove * DAY_MS : REMATCH_LIKELY_MS;
  const isQuiet = offers.length === 0 && Date.now() - endedAt > likelyMs;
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
  if (isBetweenLegs(fetched)) return [fetched];
  settleIfQuiet(fetched);
  return fetched.offers.length > 0 || endedUnseen(fetched) ? [fetched] : [];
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
