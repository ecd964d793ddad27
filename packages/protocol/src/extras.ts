export type OfferEnding = "withdrawn" | "declined" | "lapsed";

export interface SeatExtras {
  /** This player has not come to a quick match or a rematch, so the opponent may call it off. */
  readonly noShow: boolean;
  /** What became of this seat's last offer of a rematch, if it came to nothing. */
  readonly offerEnding: OfferEnding | "";
  /** How many times this seat has given the opponent time. */
  readonly gifts: number;
}

export const USUAL_SEAT: SeatExtras = { noShow: false, offerEnding: "", gifts: 0 };

/**
 * The room's `extras` message: public facts beside the Schema state, for a connection that has asked for them. A field
 * is left out while it has its usual value. Whatever is new goes here, because a client that meets a Schema field
 * which it does not know complains, and skips the fields that follow it.
 */
export interface Extras {
  readonly clockWaits?: true;
  readonly aids?: false;
  /** The match was called off. */
  readonly void?: true;
  readonly seats?: readonly Partial<SeatExtras>[];
}
