import type { DaysPerMove, Occasion, OfferEnding } from "@hvt/protocol";
import {
  actorOf,
  winnerOf,
  type DiceKey,
  type MatchRecord,
  type OperatorId,
  type Position,
  type Side,
} from "@hvt/rules";
import type { Strength } from "@hvt/solver";
import { Refused } from "../common/refused.ts";

export interface Ticket {
  readonly hash: string;
  readonly expires: number;
}

/** The HVT player's leave for one browser to see their cards. Each field is a hash. */
export interface CasterLink {
  readonly ticket: string;
  /** The seat's token that made it. */
  readonly maker: string;
  /** The caster's token, once the ticket has been traded for one. */
  readonly holder: string | null;
}

export interface Seat {
  readonly side: Side;
  readonly name: string;
  /** A bot's strength. A bot's seat has no tokens. */
  readonly bot: Strength | null;
  /** The player that the seat belongs to, if it was taken by one. */
  readonly playerId: string | null;
  /** That player's handle, if they are registered. */
  readonly handle: string | null;
  /** A player took it in a rated series. A seat that is claimed later never is. */
  readonly rated: boolean;
  /** The SHA-256 of each token that holds this seat, one a device. */
  readonly tokens: readonly string[];
  /** By token hash, the session that made or claimed the token. Signing out of that session revokes it. */
  readonly sessions: Readonly<Record<string, string>>;
  /** The hash of its first token. It stands for the seat through rematches, even once that token is revoked. */
  readonly identity: string;
  /** Unused tickets for other devices. */
  readonly tickets: readonly Ticket[];
  /** It never passes to the next leg or a rematch. */
  readonly caster?: CasterLink;
  /** This player's part in the dice; empty if they sent none. */
  readonly seed: string;
  /** Earlier matches or series won in this run of rematches. */
  readonly wins: number;
  /** The seed that they offer a rematch with, or `null` while they offer none. */
  readonly nextSeed: string | null;
  /** Their offer, in a slow game, waits a move's days for an answer. */
  readonly offerStands: boolean;
  /** What became of their last offer, if it came to nothing. */
  readonly offerEnding: OfferEnding | null;
  readonly acceptsText: boolean;
  /** In co-op, the operators that this seat owns, and whether its player has left. */
  readonly operators: readonly OperatorId[];
  readonly left: boolean;
  /** In uptime; `null` while connected. It is kept true only while something depends on it: see absence.ts. */
  readonly awaySince: number | null;
  /** How many times this player has given the opponent time. */
  readonly gifts: number;
  /** This HVT player leaves variables and shots to the strongest bot. */
  readonly delegates: boolean;
}

export interface Clock {
  readonly seconds: number;
  /** Each side's milliseconds, as of `turnStartsAt`. */
  readonly left: Readonly<Record<Side, number>>;
  /** The players have been connected at the same time. Until then, the clock stands still. */
  readonly running: boolean;
}

/** What is settled before a match is made, and passes to its rematches. */
export interface Terms {
  readonly spectators: boolean;
  readonly listed: boolean;
  /** Paired by quick match. */
  readonly strangers: boolean;
  /** The solver's hints and suggestions are allowed. */
  readonly aids: boolean;
  /** Each seat says whether it counts for that seat. */
  readonly rated: boolean;
  /** Set in a slow game, which has no clock. */
  readonly daysPerMove: DaysPerMove | null;
  readonly pickedTeam: readonly OperatorId[] | null;
  readonly partOf?: Occasion;
  /** At a tournament's table, the uptime by which each player has to have connected. */
  readonly comeBy?: number;
}

/** All that is stored of a match. Every change makes a new one. */
export interface Match {
  readonly id: string;
  /** Rises by one with each commit, so that a writer who has missed one is caught. */
  readonly revision: number;
  /** The first match in this run of rematches. */
  readonly firstId: string;
  /** In a series, the id of its first leg. */
  readonly seriesId: string | null;
  /** The rematch, or after a first leg the second, once there is one. */
  readonly next: string | null;
  /** The invite. It moves on to the rematch. */
  readonly code: string | null;
  /** 32 bytes in hex. With the seeds, it decides every chance step. */
  readonly secret: string;
  /** Made when the match ends, for its rematch. */
  readonly nextSecret: string | null;
  readonly createdAt: number;
  readonly movedAt: number;
  /** In uptime: when the last steps will have been shown. Clocks, bots and the idle limit count from here. Once it is over, when it ended. */
  readonly turnStartsAt: number;
  readonly terms: Terms;
  readonly clock: Clock | null;
  readonly seats: readonly Seat[];
  /** The full record, hidden cards and all. It leaves the server only through `recordFor`. */
  readonly record: MatchRecord;
  /** The fold of `record`. */
  readonly position: Position;
}

export type Status = "lobby" | "playing" | "over";

export function statusOf({ record, position }: Pick<Match, "record" | "position">): Status {
  if (record.steps.length === 0) return "lobby";
  return position.phase.kind === "over" ? "over" : "playing";
}

/** The side whose decision is pending. */
export function sideToMove({ position }: Match): Side | null {
  const actor = actorOf(position);
  return actor === "chance" ? null : actor;
}

/** Whether this side has made its first decision: the HVT player's is the target, and the operators' is a deploy. */
export function hasMoved({ position, record }: Match, side: Side): boolean {
  if (side === "hvt") return position.mode === "duel" && position.target !== null;
  return record.steps.some(({ type }) => type === "deploy");
}

/** A match that was called off has no winner. */
export function winningSide({ record, position }: Match): Side | null {
  return record.void ? null : winnerOf(position);
}

export function isExhibition({ seats }: Match): boolean {
  return seats.every(({ bot }) => bot);
}

export function diceKey({ secret, seats }: Match): DiceKey {
  return { secret, seeds: seats.map(({ seed }) => seed) };
}

/** The seats that have not been left. */
export function stayers({ seats }: Match): Seat[] {
  return seats.filter(({ left }) => !left);
}

/** The seat at this index, as long as its player is still in the match. */
export function playerAt(match: Match, index: number): Seat {
  const seat = match.seats[index];
  if (!seat || seat.left) throw new Refused(403, { kind: "left-mission" });
  return seat;
}

export function withSeat(match: Match, index: number, change: Partial<Seat>): Match {
  return mapSeats(match, (seat, each) => (each === index ? { ...seat, ...change } : seat));
}

/** The very same match if no seat changes, so that nothing needs storing. */
export function mapSeats(match: Match, change: (seat: Seat, index: number) => Seat): Match {
  const seats = match.seats.map(change);
  return seats.every((seat, index) => seat === match.seats[index]) ? match : { ...match, seats };
}
