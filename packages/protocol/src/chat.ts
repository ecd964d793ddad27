export const PHRASES = {
  hello: "Hello!",
  luck: "Good luck",
  nice: "Nice one",
  ouch: "Ouch",
  dice: "Those dice!",
  thinking: "Let me think",
  thanks: "Thanks",
  gg: "Good game",
} as const;

export type Phrase = keyof typeof PHRASES;

export const CHAT_LENGTH = 140;

export interface ChatLine {
  /** `null` in the spectators' channel. */
  readonly seat: number | null;
  readonly name: string;
  readonly text: string;
  /** Said by this connection's own seat, or by this very spectator. */
  readonly mine: boolean;
}

/** Players may type to each other only while all who are still there allow it. */
export function allowsText(seats: readonly { readonly acceptsText: boolean; readonly left: boolean }[]): boolean {
  return seats.every(({ acceptsText, left }) => acceptsText || left);
}
