import type { Difficulty, MatchRecord, Mode, Options, Refusal, Side } from "@hvt/rules";

export type MoveAnswer = { readonly ok: true } | Refusal;

export interface Seated {
  readonly id: string;
  readonly token: string;
  /** The index of the seat that the token holds. */
  readonly seat: number;
}

export interface Created extends Seated {
  readonly code: string;
}

export interface Invite {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly options: Options;
  readonly host: string;
  readonly spectators: boolean;
  /** The free side, or `null` when every seat is taken. */
  readonly side: Side | null;
  /** Given if the match may be watched, or to one of its players. */
  readonly id?: string;
}

export interface RecordAnswer extends MatchRecord {
  /** The rematch, once there is one. */
  readonly next?: string;
}

export interface RematchAnswer {
  readonly next: string | null;
}

export interface Site {
  /** Where other people reach this server, if it has been told. */
  readonly url: string | null;
}
