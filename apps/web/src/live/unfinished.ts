import { ApiError } from "@hvt/client";
import { fold, type MatchRecord, type Position } from "@hvt/rules";
import { carryOver, forgetMatch, heldMatch, heldMatches, updateHeld, type HeldMatch } from "./seats.ts";
import { api } from "./server.ts";

export interface Unfinished {
  readonly held: HeldMatch;
  readonly record: MatchRecord;
  readonly position: Position;
}

async function look(held: HeldMatch | null): Promise<Unfinished[]> {
  if (!held || held.settled) return [];
  try {
    const record = await api.record(held.id, held.seats[0]?.token);
    const { position } = fold(record);
    if (position.phase.kind !== "over") return [{ held, record, position }];
    if (!held.awaitsRematch && !record.next) updateHeld(held.id, { settled: true });
    if (!record.next) return [];
    const known = heldMatch(record.next);
    carryOver(held.id, record.next);
    return known ? [] : await look(heldMatch(record.next));
  } catch (error) {
    // Only a lobby is ever deleted. A token is never dropped on any other answer.
    if (error instanceof ApiError && error.status === 404) forgetMatch(held.id);
    return [];
  }
}

/** Asks the server about each match that this browser has not seen end, and follows any rematch made meanwhile. */
export async function unfinishedMatches(): Promise<Unfinished[]> {
  return (await Promise.all(heldMatches().map(look))).flat();
}
