import { seatName } from "@hvt/protocol";
import { DELETED_NAME } from "@hvt/text";
import type { Caller } from "../common/people.ts";
import { Refused } from "../common/refused.ts";
import { leaveMission } from "./coop.ts";
import { mapSeats, statusOf, stayers, withSeat, type Match, type Seat } from "./match.ts";
import { advance } from "./play.ts";
import type { World } from "./world.ts";

/** What has become of a player, which each of their seats has to follow. */
export interface Settlement {
  readonly playerId: string;
  /** Whose the seats are now. `null` if the player has deleted themselves. */
  readonly owner: Pick<Caller, "playerId" | "handle"> | null;
  /** The sessions whose tokens are revoked. */
  readonly ended: readonly string[];
  /** Tokens that no session answers for, such as a ticket's, are revoked too. */
  readonly revokesLoose: boolean;
}

/** A device that asks for a new token again and again loses its oldest, so that the seat does not grow without end. */
const TOKENS_PER_SESSION = 16;

type Keys = Pick<Seat, "tokens" | "sessions" | "tickets" | "handle">;

function withToken({ tokens, sessions }: Seat, hash: string, { playerId, sessionId, handle }: Caller): Partial<Seat> {
  const held = tokens.includes(hash) ? tokens : [...tokens, hash];
  return { playerId, handle, tokens: held, sessions: { ...sessions, [hash]: sessionId } };
}

function holding({ sessions }: Seat, tokens: readonly string[]): Pick<Seat, "tokens" | "sessions"> {
  return { tokens, sessions: Object.fromEntries(Object.entries(sessions).filter(([hash]) => tokens.includes(hash))) };
}

/** A seat that comes to have a handle, or another one, is called by it from then on. */
function nameWith({ seats }: Match, seat: Seat, handle: string | null): string {
  if (!handle || handle === seat.handle) return seat.name;
  const taken = seats.filter((other) => other !== seat).map(({ name }) => name);
  return seatName(handle, taken);
}

/** The token proves the seat, which becomes the caller's unless it is another player's. */
export function claimSeat(match: Match, tokenHash: string, caller: Caller): Match {
  return mapSeats(match, (seat) => {
    const isFree = seat.playerId === null || seat.playerId === caller.playerId;
    const isNews = seat.tokens.includes(tokenHash) && seat.sessions[tokenHash] !== caller.sessionId;
    if (!isFree || !isNews) return seat;
    return { ...seat, ...withToken(seat, tokenHash, caller), name: nameWith(match, seat, caller.handle) };
  });
}

/** -1 if they have none. A seat that they have left comes last. */
export function seatOfPlayer({ seats }: Match, playerId: string): number {
  const playing = seats.findIndex((seat) => seat.playerId === playerId && !seat.left);
  return playing < 0 ? seats.findIndex((seat) => seat.playerId === playerId) : playing;
}

/** Lets a token hold the caller's own seat. */
export function grantSeat(match: Match, tokenHash: string, caller: Caller): Match {
  const index = seatOfPlayer(match, caller.playerId);
  const seat = match.seats[index];
  if (!seat) throw new Refused(403, { kind: "no-seat-of-yours" });
  if (match.seats.some(({ tokens }) => tokens.includes(tokenHash))) return match;
  const stale = seat.tokens.filter((hash) => seat.sessions[hash] === caller.sessionId).slice(0, 1 - TOKENS_PER_SESSION);
  const kept = seat.tokens.filter((hash) => !stale.includes(hash));
  const granted = withToken({ ...seat, ...holding(seat, kept) }, tokenHash, caller);
  return withSeat(match, index, { ...granted, name: nameWith(match, seat, caller.handle) });
}

function isRevoked({ sessions }: Keys, hash: string, { ended, revokesLoose }: Settlement): boolean {
  const session = sessions[hash];
  return session === undefined ? revokesLoose : ended.includes(session);
}

export function isSettled(seat: Keys, settlement: Settlement): boolean {
  const { owner, playerId, revokesLoose } = settlement;
  if (owner?.playerId !== playerId || owner.handle !== seat.handle) return false;
  return !seat.tokens.some((hash) => isRevoked(seat, hash, settlement)) && !(revokesLoose && seat.tickets.length > 0);
}

function settled(match: Match, seat: Seat, settlement: Settlement): Seat {
  const { owner } = settlement;
  if (!owner)
    return { ...seat, name: DELETED_NAME, playerId: null, handle: null, tokens: [], sessions: {}, tickets: [] };
  const tokens = seat.tokens.filter((hash) => !isRevoked(seat, hash, settlement));
  const others = match.seats.filter((other) => other !== seat);
  return {
    ...seat,
    ...owner,
    name: nameWith(match, seat, owner.handle),
    // A guest who signs in may turn out to have been playing themselves.
    rated: seat.rated && others.every(({ playerId }) => playerId !== owner.playerId),
    ...holding(seat, tokens),
    tickets: settlement.revokesLoose || tokens.length < seat.tokens.length ? [] : seat.tickets,
  };
}

/** Nobody is left waiting for a player who will never be back. */
function abandon(match: Match, index: number, world: World): Match {
  const [seat, status] = [match.seats[index], statusOf(match)];
  if (!seat || seat.left || status === "over") return match;
  if (match.position.mode === "coop" && stayers(match).length > 1) return leaveMission(match, index);
  if (status === "lobby") return { ...match, code: null };
  return advance(match, [{ type: "forfeit", side: seat.side, reason: "resign" }], world);
}

export function settleSeats(match: Match, settlement: Settlement, world: World): Match {
  const { playerId, owner } = settlement;
  const theirs = match.seats.flatMap((seat, index) => (seat.playerId === playerId ? index : []));
  const before = owner ? match : theirs.reduce((each, index) => abandon(each, index, world), match);
  return mapSeats(before, (seat) => {
    if (seat.playerId === playerId) return isSettled(seat, settlement) ? seat : settled(before, seat, settlement);
    return theirs.length > 0 && seat.rated && seat.playerId === owner?.playerId ? { ...seat, rated: false } : seat;
  });
}
