export const PHRASE_IDS = ["hello", "luck", "nice", "ouch", "dice", "thinking", "thanks", "gg"] as const;

type Phrase = (typeof PHRASE_IDS)[number];

export const CHAT_LENGTH = 140;
/** How long the players' lines are kept after the match that they were said in has ended. */
export const CHAT_DAYS = 30;

export interface ChatLine {
  /** `null` in the spectators' channel. */
  readonly seat: number | null;
  readonly name: string;
  readonly text: string;
  /** Given when `text` is the English of a phrase, so that its reader can be shown their own. */
  readonly phrase?: Phrase;
  /** Said by this connection's own seat, or by this very spectator. */
  readonly mine: boolean;
}

/** Players may type to each other only while all who are still there allow it. */
export function allowsText(seats: readonly { readonly acceptsText: boolean; readonly left: boolean }[]): boolean {
  return seats.every(({ acceptsText, left }) => acceptsText || left);
}
