export const CLOCK_SECONDS = { least: 10, most: 3600, quickMatch: 300, gift: 30 } as const;
export const LOBBY_DAYS = 7;
/** A match in which nobody moves for this long is lost by the side whose decision is pending. */
export const IDLE_DAYS = 7;
/** A player who has had no connection for this long is away: offers lapse, and the others may go on without them. */
export const AWAY_SECONDS = 30;
export const TICKET_MINUTES = 5;
export const COMMITMENT_MINUTES = 30;

export const STRENGTHS = [1, 2, 3] as const;
export const BOT_NAMES = { 1: "Rookie bot", 2: "Veteran bot", 3: "Elite bot" } as const;
