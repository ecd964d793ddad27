import type { Leg, Standing } from "@hvt/rules";
import type { SlowFacts } from "./slow.ts";

/** Which series a match is a leg of. */
export interface SeriesPlace {
  /** It is the first leg's id too. */
  readonly id: string;
  readonly leg: Leg;
}

/** What a match was made for. It has no rematch, and that thing decides who may watch it. */
export interface Occasion {
  readonly kind: "gauntlet" | "daily" | "tournament";
  readonly id: string;
}

/** The HVT player has made a caster's link, which a browser has or has not yet opened. */
export type CasterState = "offered" | "taken";

export type OfferEnding = "withdrawn" | "declined" | "lapsed";

export interface SeatOwner {
  /** The id of the player that the seat belongs to, or empty. */
  readonly player: string;
  /** Empty unless that player is registered. */
  readonly handle: string;
  /** The series counts towards that player's rating. */
  readonly rated: boolean;
}

export interface SeatExtras extends SeatOwner {
  /** This player has not come to a quick match or a rematch, so the opponent may call it off. */
  readonly noShow: boolean;
  /** What became of this seat's last offer of a rematch, if it came to nothing. */
  readonly offerEnding: OfferEnding | "";
  /** How many times this seat has given the opponent time. */
  readonly gifts: number;
  /** This HVT player leaves variables and shots to the bot. */
  readonly delegates: boolean;
}

export const USUAL_SEAT: SeatExtras = {
  noShow: false,
  offerEnding: "",
  gifts: 0,
  delegates: false,
  player: "",
  handle: "",
  rated: false,
};

/**
 * The room's `extras` message: public facts beside the Schema state, for a connection that has asked for them. A field
 * is left out while it has its usual value. Whatever is new goes here, because a client that meets a Schema field
 * which it does not know complains, and skips the fields that follow it.
 */
export interface Extras extends SlowFacts {
  readonly clockWaits?: true;
  readonly aids?: false;
  readonly rated?: true;
  readonly caster?: CasterState;
  /** The match was called off. */
  readonly void?: true;
  readonly series?: SeriesPlace;
  readonly partOf?: Occasion;
  /** Between the legs: the milliseconds until the second is dealt without being asked for. */
  readonly untilSecondLeg?: number;
  /** At a tournament's table: the milliseconds until whoever has not come loses the pairing. */
  readonly untilNoShow?: number;
  /** These three are as in the record. */
  readonly carried?: number;
  readonly delegated?: readonly number[];
  readonly firstLeg?: Standing;
  readonly seats?: readonly Partial<SeatExtras>[];
}
