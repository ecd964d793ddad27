import { randomHex } from "@hvt/client";
import type { Pledge } from "@hvt/rules";
import { browserStorage, tabStorage } from "../device/storage.ts";

const MATCH = "hvt.match.";
const TAB = "hvt.seat.";

/** The commitment that this browser was shown before the deal, and the seed that it then sent. */
export interface Pledged {
  readonly commitment: string;
  readonly seed: string;
  /** This browser did not see the seed taken, so the match may rightly have been dealt without it. */
  readonly unsure?: true;
}

export interface HeldSeat {
  /** The index in the match's seats. A co-op rematch shifts it if someone has left. */
  readonly seat: number;
  readonly token: string;
  readonly pledge?: Pledged;
  /** Made when this seat asks for a rematch. */
  readonly nextPledge?: Pledged;
  /** Its player left the mission. The token still reads that mission, and holds no seat in a rematch. */
  readonly left?: true;
  /** In a slow game, how many steps this browser has shown its player. */
  readonly seen?: number;
}

/** What this browser keeps about a match in which it has a seat. */
export interface HeldMatch {
  readonly id: string;
  readonly seats: readonly HeldSeat[];
  readonly code: string | null;
  /** When the seat was taken. */
  readonly at: number;
  /** When this browser first found it over. */
  readonly endedAt?: number;
  /** Nothing more is expected of it: it is over, and no rematch is likely any more. */
  readonly settled: boolean;
  /** The player to whom its seats have been handed over. */
  readonly claimedBy?: string;
}

export function heldMatch(id: string): HeldMatch | null {
  const held = browserStorage.get(MATCH + id) as Partial<HeldMatch> | null;
  return Array.isArray(held?.seats) ? (held as HeldMatch) : null;
}

/** The newest first. */
export function heldMatches(): HeldMatch[] {
  return browserStorage
    .keys(MATCH)
    .flatMap((key) => heldMatch(key.slice(MATCH.length)) ?? [])
    .sort((a, b) => b.at - a.at);
}

export function updateHeld(id: string, change: Partial<HeldMatch>): void {
  const held = heldMatch(id);
  if (held) browserStorage.set(MATCH + id, { ...held, ...change });
}

export function updateSeat(id: string, token: string, change: Partial<HeldSeat>): void {
  const seats = heldMatch(id)?.seats.map((held) => (held.token === token ? { ...held, ...change } : held));
  if (seats) updateHeld(id, { seats });
}

/** The seats that this browser can still play. */
export function playableSeats(held: HeldMatch | null | undefined): HeldSeat[] {
  return held?.seats.filter(({ left }) => !left) ?? [];
}

/** Whether this browser will still have its seat in this match once the tab is closed. */
export function isSeatSaved(id: string): boolean {
  return browserStorage.isSaved(MATCH + id);
}

export function forgetMatch(id: string): void {
  browserStorage.remove(MATCH + id);
  browserStorage.remove(draftKey(id));
}

export function draftKey(id: string): string {
  return `hvt.draft.${id}`;
}

/** Keeps a new seat, and plays it in this tab. */
export function holdSeat(id: string, held: HeldSeat, code: string | null): void {
  keepSeat(id, held, code);
  playInTab(id, held.seat);
}

export function keepSeat(id: string, { seat, token, pledge }: HeldSeat, code: string | null): void {
  const before = heldMatch(id)?.seats ?? [];
  const others = before.filter((held) => held.seat !== seat);
  const same = before.find((held) => held.seat === seat);
  const seats = [...others, { ...same, seat, token, pledge: pledge ?? same?.pledge }];
  const held: HeldMatch = { id, seats, code, at: Date.now(), settled: false };
  browserStorage.set(MATCH + id, held);
}

export function playInTab(id: string, seat: number | "watch"): void {
  tabStorage.set(TAB + id, seat);
}

/** The seat that this tab plays: the one that it chose, or else the first that the browser holds. */
export function seatInTab(id: string): HeldSeat | null {
  const chosen = tabStorage.get(TAB + id);
  const held = heldMatch(id);
  if (!held || chosen === "watch") return null;
  return held.seats.find(({ seat }) => seat === chosen) ?? playableSeats(held)[0] ?? held.seats[0] ?? null;
}

/** A rematch has the same tokens, so the browser and the tab keep their places in it. */
export function carryOver(id: string, next: string): void {
  const held = heldMatch(id);
  const seats = playableSeats(held).map(({ seat, token, nextPledge }) => ({ seat, token, pledge: nextPledge }));
  if (held && seats.length > 0 && !heldMatch(next)) {
    browserStorage.set(MATCH + next, { id: next, seats, code: held.code, at: Date.now(), settled: false });
  }
  updateHeld(id, { settled: true });
  const chosen = tabStorage.get(TAB + id);
  if (chosen !== null) tabStorage.set(TAB + next, chosen);
}

export function dropSeat(id: string, token: string): void {
  const seats = heldMatch(id)?.seats.filter((held) => held.token !== token) ?? [];
  if (seats.length > 0) updateHeld(id, { seats });
  else forgetMatch(id);
}

export function pledgeOf(id: string, token: string | undefined): Pledge | undefined {
  const held = heldMatch(id)?.seats.find((each) => each.token === token);
  if (!held?.pledge) return undefined;
  const { commitment, seed, unsure } = held.pledge;
  return { seat: held.seat, commitment, seed: unsure ? undefined : seed };
}

/** The seed to ask for a rematch with. The server keeps the first that it gets, so a second try sends the same. */
export function pledgeRematch(id: string, token: string, commitment: string, change?: Partial<Pledged>): string {
  const earlier = heldMatch(id)?.seats.find((held) => held.token === token)?.nextPledge;
  const nextPledge = { commitment, seed: randomHex(), ...earlier, ...change };
  updateSeat(id, token, { nextPledge });
  updateHeld(id, { settled: false, endedAt: Date.now() });
  return nextPledge.seed;
}
