import type { DeckFile, Difficulty, MatchRecord, Mode, Options, SeriesResult, Side } from "@hvt/rules";
import type { Occasion, SeatOwner, SeriesPlace } from "./extras.ts";
import type { ClientReason, Reason, WireRefusal } from "./refusals.ts";
import type { RoomRequest, RoomResult } from "./requests.ts";
import type { DaysPerMove, SlowFacts } from "./slow.ts";

export type RoomAnswer<Type extends RoomRequest> =
  | ({ readonly ok: true } & (RoomResult<Type> extends object ? RoomResult<Type> : unknown))
  | ({ readonly ok: false } & WireRefusal<Reason | ClientReason>);

/** A lesson answers moves too, with a sentence and no kind. */
export type MoveAnswer = { readonly ok: true } | { readonly ok: false; readonly error: string };

export interface Seated {
  readonly id: string;
  readonly token: string;
  /** The index of the seat that the token holds. */
  readonly seat: number;
}

export interface Created extends Seated {
  readonly code: string;
  /** Given for two legs. */
  readonly series?: string;
}

export interface Redeemed extends Seated {
  /** The match's invite, if it has one. */
  readonly code: string | null;
}

export interface Invite {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly options: Partial<Options>;
  /** Given unless it is the standard deck. */
  readonly deck?: DeckFile;
  readonly legs: 1 | 2;
  readonly host: string;
  readonly spectators: boolean;
  /** The solver's hints and suggestions are allowed. */
  readonly aids: boolean;
  /** Whoever joins needs a player, and not the host's. */
  readonly rated: boolean;
  /** Given if the host is a registered player. */
  readonly hostHandle?: string;
  /** Each side's seconds. */
  readonly clock: number | null;
  /** Given for a slow game. */
  readonly daysPerMove?: DaysPerMove;
  readonly commitment: string;
  /** The free side, or `null` when every seat is taken. */
  readonly side: Side | null;
  /** Given if the match may be watched, or to one of its players. */
  readonly id?: string;
}

export interface RecordAnswer extends MatchRecord, SlowFacts {
  /** The HVT player leaves variables and shots to the bot. */
  readonly delegates?: true;
  readonly series?: SeriesPlace;
  readonly partOf?: Occasion;
  readonly rated?: true;
  /** Whose each seat is, if any is a player's. */
  readonly owners?: readonly Partial<SeatOwner>[];
  /** The rematch, or after a first leg the second, once there is one. */
  readonly next?: string;
  /** Once the match is over, the commitment to its rematch's secret. */
  readonly nextCommitment?: string;
  /** The seats that are offering a rematch, if any are. */
  readonly offers?: readonly number[];
}

export interface SeriesAnswer {
  /** The ids of the legs that have been dealt. */
  readonly legs: readonly string[];
  /** Their records, as this viewer may see them. */
  readonly records: readonly MatchRecord[];
  readonly over: boolean;
  /** A seat's number, which is the same in both legs. */
  readonly winner: number | null;
  readonly decidedBy: SeriesResult["decidedBy"];
}

export interface RematchAnswer {
  readonly next: string | null;
  /** The seed that was sent came too late: the seat had already sent another, or the next match was dealt. */
  readonly seedUnused?: true;
}

export interface Site {
  /** Where other people reach this server, if it has been told. */
  readonly url: string | null;
}

export interface ListedMatch {
  readonly id: string;
  /** As a spectator sees it. */
  readonly record: MatchRecord;
  readonly watching: number;
  readonly series?: SeriesPlace;
}

export interface Listing {
  readonly matches: readonly ListedMatch[];
  /** Pass it as `before` for the next page. */
  readonly next: string | null;
}

/** Neither field is there while nobody suitable is waiting. */
export interface QueueAnswer {
  /** The match that the queue's token now holds a seat in. */
  readonly paired?: { readonly id: string; readonly seat: number };
  /** The commitment of someone who is waiting. Accept it to be their guest. */
  readonly offer?: string;
}
