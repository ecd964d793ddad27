import type { RecordAnswer } from "./answers.ts";

export const HANDLE_LENGTH = { least: 3, most: 20 } as const;
export const PASSWORD_LENGTH = { least: 8, most: 200 } as const;

export function isHandle(text: string): boolean {
  return /^[\w-]+$/.test(text) && text.length >= HANDLE_LENGTH.least && text.length <= HANDLE_LENGTH.most;
}

export interface PlayerRating {
  readonly rating: number | null;
  readonly provisional: boolean;
}

export interface Me extends PlayerRating {
  readonly id: string;
  readonly name: string;
  /** `null` for a guest. */
  readonly handle: string | null;
}

export interface Recovery {
  /** It is shown this once. Only its hash is stored. */
  readonly recoveryCode: string;
}

export interface Device {
  readonly id: string;
  /** Each is empty if the browser did not say. */
  readonly browser: string;
  readonly system: string;
  readonly seenAt: number;
  /** It is the device that asks. */
  readonly current: boolean;
}

export interface BlockedPlayer {
  readonly id: string;
  readonly name: string;
  readonly handle: string | null;
}

export interface OwnMatch {
  readonly id: string;
  /** The player's seat: their first, if they hold several. */
  readonly seat: number;
  /** They have left this co-op mission. */
  readonly left: boolean;
  readonly createdAt: number;
  readonly status: "lobby" | "playing" | "over";
  readonly yourTurn: boolean;
  /** Of the match, or of the series that it ends. `null` until that is decided. */
  readonly result: "won" | "lost" | "drawn" | null;
  /** The invite, if the match has one. */
  readonly code: string | null;
  /** As a spectator sees it, since a cookie is not a seat. */
  readonly record: RecordAnswer;
}

export interface History {
  readonly matches: readonly OwnMatch[];
  /** Pass it as `before` for the next page. */
  readonly next: string | null;
}
