import type { MoveRequest } from "@hvt/protocol";
import type { Caller } from "../common/people.ts";
import { callOff, notePresence } from "./absence.ts";
import { requireHeld, requireSeat } from "./access.ts";
import { admitCaster, inviteCaster, revokeCaster } from "./caster.ts";
import { giveTime } from "./clock.ts";
import { leaveMission } from "./coop.ts";
import { passTime, playBotMove } from "./deadline.ts";
import { delegate } from "./delegate.ts";
import { seatGuest, startMission, type Newcomer } from "./lobby.ts";
import { playerAt, withSeat, type CasterLink, type Match } from "./match.ts";
import { closeTable } from "./no-show.ts";
import { claimSeat, grantSeat, settleSeats, type Settlement } from "./owners.ts";
import { playMove } from "./play.ts";
import { offerRematch, refuseRematch, rematchIfAgreed, type Change } from "./rematch.ts";
import { issueTicket, redeemTicket } from "./tickets.ts";
import type { World } from "./world.ts";

export type PlayerCommand = Readonly<
  | { type: "move"; move: MoveRequest }
  | { type: "give-time" }
  | { type: "allow-text"; allow: boolean }
  | { type: "delegate"; on: boolean }
  | { type: "start" }
  | { type: "leave" }
  | { type: "call-off" }
  | { type: "offer-rematch"; seed: string; stands?: boolean }
  | { type: "refuse-rematch" }
  | { type: "issue-ticket"; ticketHash: string }
  | { type: "invite-caster"; link: Omit<CasterLink, "holder"> }
  | { type: "revoke-caster" }
>;

/** A seat that is already known, as in a room, or the token of a request. */
type Sender = { readonly seat: number; readonly tokenHash?: string } | { readonly token: string | undefined };

/** Everything that can change a match. */
export type Command = Readonly<
  | (PlayerCommand & { by: Sender })
  | { type: "join"; guest: Newcomer }
  | { type: "redeem-ticket" | "admit-caster"; ticketHash: string; tokenHash: string }
  | { type: "claim-seat" | "grant-seat"; tokenHash: string; caller: Caller }
  | { type: "settle-seats"; settlement: Settlement }
  | { type: "presence"; connected: readonly number[] }
  | { type: "bot-move"; move: MoveRequest }
  | { type: "close-table"; loser: number }
  | { type: "pass-time" }
>;

function allowText(match: Match, seat: number, acceptsText: boolean): Match {
  return playerAt(match, seat).acceptsText === acceptsText ? match : withSeat(match, seat, { acceptsText });
}

function decideFor(match: Match, seat: number, command: PlayerCommand, world: World): Change {
  switch (command.type) {
    case "move":
      return { match: playMove(match, seat, command.move, world) };
    case "give-time":
      return { match: giveTime(match, seat) };
    case "allow-text":
      return { match: allowText(match, seat, command.allow) };
    case "delegate":
      return { match: delegate(match, seat, command.on) };
    case "start":
      return { match: startMission(match, seat, world) };
    case "leave":
      // The one who leaves may have been all that a rematch was waiting for.
      return rematchIfAgreed(leaveMission(match, seat), world);
    case "call-off":
      return { match: callOff(match, seat, world) };
    case "offer-rematch":
      return offerRematch(match, seat, command, world);
    case "refuse-rematch":
      return { match: refuseRematch(match, seat) };
    case "invite-caster":
      return { match: inviteCaster(match, seat, command.link) };
    case "revoke-caster":
      return { match: revokeCaster(match, seat) };
    case "issue-ticket":
      return { match: issueTicket(match, seat, command.ticketHash, world) };
  }
}

/** The match after a command: the very same one if nothing changes. It refuses by throwing `Refused`. */
export function decide(match: Match, command: Command, world: World): Change {
  switch (command.type) {
    case "join":
      return { match: seatGuest(match, command.guest, world) };
    case "redeem-ticket":
      return { match: redeemTicket(match, command.ticketHash, command.tokenHash, world) };
    case "admit-caster":
      return { match: admitCaster(match, command.ticketHash, command.tokenHash) };
    case "claim-seat":
      return { match: claimSeat(match, command.tokenHash, command.caller) };
    case "grant-seat":
      return { match: grantSeat(match, command.tokenHash, command.caller) };
    case "settle-seats":
      return { match: settleSeats(match, command.settlement, world) };
    case "presence":
      return { match: notePresence(match, command.connected, world) };
    case "bot-move":
      return { match: playBotMove(match, command.move, world) };
    case "close-table":
      return closeTable(match, command.loser, world);
    case "pass-time":
      return passTime(match, world);
    default: {
      const { by } = command;
      return decideFor(match, "seat" in by ? requireHeld(match, by) : requireSeat(match, by.token), command, world);
    }
  }
}
