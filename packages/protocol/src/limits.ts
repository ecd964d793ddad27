import type { DeckFile } from "@hvt/rules";

export const CLOCK_SECONDS = { least: 10, most: 3600, quickMatch: 300, gift: 30 } as const;
export const LOBBY_DAYS = 7;
/** A match in which nobody moves for this long is lost by the side whose decision is pending. */
export const IDLE_DAYS = 7;
/** A player who has had no connection for this long is away: offers lapse, and the others may go on without them. */
export const AWAY_SECONDS = 30;
/** A deck that nobody has opened or played for this long is deleted, unless a stored match, gauntlet or tournament has it. */
export const DECK_DAYS = 30;
const LISTED_DECK_LENGTH = 16 * 1024;

/** The live list carries each match's record to every visitor, so a long deck stays off it. */
export function isListable(deck: DeckFile): boolean {
  return JSON.stringify(deck).length <= LISTED_DECK_LENGTH;
}

export const TICKET_MINUTES = 5;
export const COMMITMENT_MINUTES = 30;

export const STRENGTHS = [1, 2, 3] as const;
export const BOT_NAMES = { 1: "Rookie bot", 2: "Veteran bot", 3: "Elite bot" } as const;
/** A second leg that the players have not both asked for is dealt this long after the first ends. */
export const BETWEEN_LEGS_SECONDS = 60;
