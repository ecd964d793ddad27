import { TICKET_MINUTES } from "@hvt/protocol";
import { Refused } from "../refused.ts";
import { MINUTE } from "../time.ts";
import { hashToken } from "./keys.ts";
import { playerAt, withSeat, type Match } from "./match.ts";

const MOST_DEVICES = 8;

/** A new ticket takes the place of the seat's unused one. */
export function issueTicket(match: Match, seat: number, ticket: string, now: number): Match {
  if (playerAt(match, seat).tokens.length >= MOST_DEVICES)
    throw new Refused(409, `A seat can be on ${MOST_DEVICES} devices at most.`);
  return withSeat(match, seat, { ticket: { hash: hashToken(ticket), expires: now + TICKET_MINUTES * MINUTE } });
}

/** Trades a ticket, once, for a new token to the same seat. */
export function redeemTicket(match: Match, ticket: string, token: string, now: number): Match {
  const hash = hashToken(ticket);
  const seat = match.seats.findIndex((each) => each.ticket?.hash === hash && now < each.ticket.expires);
  if (seat < 0)
    throw new Refused(
      404,
      `That ticket has been used, or is more than ${TICKET_MINUTES} minutes old. Make a new one on the other device.`,
    );
  if (match.next) throw new Refused(409, "That ticket is older than the rematch. Make a new one on the other device.");
  return withSeat(match, seat, { ticket: undefined, tokens: [...playerAt(match, seat).tokens, hashToken(token)] });
}
