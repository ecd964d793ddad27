import { browserShelf, tabShelf } from "../storage.ts";

const MATCH = "hvt.match.";
const TAB = "hvt.seat.";

export interface HeldSeat {
  /** The index in the match's seats, which a rematch keeps. */
  readonly seat: number;
  readonly token: string;
}

/** What this browser keeps about a match in which it has a seat. */
export interface HeldMatch {
  readonly id: string;
  readonly seats: readonly HeldSeat[];
  readonly code: string | null;
  /** When the seat was taken. */
  readonly at: number;
  /** Nothing more can come of it: it is over, and this player is not waiting on a rematch. */
  readonly settled: boolean;
  readonly awaitsRematch?: boolean;
}

export function heldMatch(id: string): HeldMatch | null {
  const held = browserShelf.get(MATCH + id) as Partial<HeldMatch> | null;
  return Array.isArray(held?.seats) ? (held as HeldMatch) : null;
}

/** The newest first. */
export function heldMatches(): HeldMatch[] {
  return browserShelf
    .keys(MATCH)
    .flatMap((key) => heldMatch(key.slice(MATCH.length)) ?? [])
    .sort((a, b) => b.at - a.at);
}

export function updateHeld(id: string, change: Partial<HeldMatch>): void {
  const held = heldMatch(id);
  if (held) browserShelf.set(MATCH + id, { ...held, ...change });
}

export function forgetMatch(id: string): void {
  browserShelf.remove(MATCH + id);
  browserShelf.remove(draftKey(id));
}

export function draftKey(id: string): string {
  return `hvt.draft.${id}`;
}

/** Keeps a new seat, and plays it in this tab. */
export function holdSeat(id: string, { seat, token }: HeldSeat, code: string | null): void {
  const others = heldMatch(id)?.seats.filter((held) => held.seat !== seat) ?? [];
  const held: HeldMatch = { id, seats: [...others, { seat, token }], code, at: Date.now(), settled: false };
  browserShelf.set(MATCH + id, held);
  playInTab(id, seat);
}

export function playInTab(id: string, seat: number | "watch"): void {
  tabShelf.set(TAB + id, seat);
}

/** The seat that this tab plays: the one that it chose, or else the first that the browser holds. */
export function seatInTab(id: string): HeldSeat | null {
  const chosen = tabShelf.get(TAB + id);
  const seats = heldMatch(id)?.seats ?? [];
  return chosen === "watch" ? null : (seats.find(({ seat }) => seat === chosen) ?? seats[0] ?? null);
}

/** A rematch has the same tokens, so the browser and the tab keep their places in it. */
export function carryOver(id: string, next: string): void {
  const held = heldMatch(id);
  if (held && !heldMatch(next))
    browserShelf.set(MATCH + next, { ...held, id: next, at: Date.now(), settled: false, awaitsRematch: false });
  updateHeld(id, { settled: true });
  const chosen = tabShelf.get(TAB + id);
  if (chosen !== null) tabShelf.set(TAB + next, chosen);
}
