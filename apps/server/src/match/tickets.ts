import { TICKET_MINUTES } from "@hvt/protocol";
import { Refused } from "../common/refused.ts";
import { MINUTE } from "../common/time.ts";
import { playerAt, withSeat, type Match, type Seat, type Ticket } from "./match.ts";
import type { World } from "./world.ts";

const MOST_DEVICES = 8;
/** Signed-in devices do not count towards that limit, but a seat must not grow without end. */
const MOST_TOKENS = 100;

function requireRoomForDevice({ tokens, sessions }: Seat): void {
  if (tokens.filter((hash) => !sessions[hash]).length >= MOST_DEVICES || tokens.length >= MOST_TOKENS)
    throw new Refused(409, { kind: "too-many-devices", values: { most: MOST_DEVICES } });
}

/** A seat's earlier tickets stay good, up to one for each device that it could have. */
export function issueTicket(match: Match, seat: number, hash: string, { now }: World): Match {
  const { tickets } = playerAt(match, seat);
  requireRoomForDevice(playerAt(match, seat));
  const others = tickets.filter((ticket) => now < ticket.expires && ticket.hash !== hash);
  const ticket = { hash, expires: now + TICKET_MINUTES * MINUTE };
  return withSeat(match, seat, { tickets: [...others, ticket].slice(-MOST_DEVICES) });
}

/** Trades a ticket, once, for a new token to the same seat. A token that already holds one is asking again. */
export function redeemTicket(match: Match, ticketHash: string, tokenHash: string, { now }: World): Match {
  if (match.seats.some(({ tokens }) => tokens.includes(tokenHash))) return match;
  const isThisOne = ({ hash, expires }: Ticket) => hash === ticketHash && now < expires;
  const seat = match.seats.findIndex(({ tickets }) => tickets.some(isThisOne));
  if (seat < 0) throw new Refused(404, { kind: "ticket-spent", values: { minutes: TICKET_MINUTES } });
  if (match.next) throw new Refused(409, { kind: "ticket-before-rematch" });
  const { tokens, tickets } = playerAt(match, seat);
  requireRoomForDevice(playerAt(match, seat));
  return withSeat(match, seat, { tickets: tickets.filter((each) => !isThisOne(each)), tokens: [...tokens, tokenHash] });
}
