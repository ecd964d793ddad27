import { allowsText, CHAT_LENGTH, cleanText, PHRASES, type ChatLine, type SayRequest } from "@hvt/protocol";
import { playerAt, type Match } from "../match/match.ts";
import { Refused } from "../refused.ts";
import { SECOND, type Time } from "../time.ts";

const HISTORY = 50;
const BURST = 5;
const BURST_MS = 10 * SECOND;

/** A seat, whichever of its tabs speaks, or one spectator's connection. */
export interface Speaker {
  readonly seat: number | null;
  /** Tells a room's spectators apart. */
  readonly number: number;
}

interface Said {
  readonly by: Speaker;
  readonly name: string;
  readonly text: string;
}

function isSame(one: Speaker, other: Speaker): boolean {
  return one.seat === other.seat && (one.seat !== null || one.number === other.number);
}

function wordsOf(request: SayRequest, match: Match, { seat }: Speaker): string {
  if ("phrase" in request) return PHRASES[request.phrase];
  if (seat !== null && !allowsText(match.seats)) {
    throw new Refused(403, "Typed messages are off until every player allows them. The phrases still work.");
  }
  const text = cleanText(request.text, CHAT_LENGTH + 1);
  if (text === "") throw new Refused(400, "The message is empty.");
  if (text !== cleanText(text, CHAT_LENGTH))
    throw new Refused(400, `A message can be ${CHAT_LENGTH} characters long at most.`);
  return text;
}

/** A room's two channels, the players' and the spectators'. They last as long as the room, and are never stored. */
export class Chat {
  readonly #time: Time | null;
  readonly #players: Said[] = [];
  readonly #spectators: Said[] = [];
  #recent: { by: Speaker; at: number }[] = [];

  /** With no time, there is no rate limit. */
  constructor(time: Time | null) {
    this.#time = time;
  }

  say(by: Speaker, request: SayRequest, match: Match): Said {
    const name = by.seat === null ? `Spectator ${by.number}` : playerAt(match, by.seat).name;
    const said = { by, name, text: wordsOf(request, match, by) };
    this.#count(by);
    const channel = this.#channel(by);
    if (channel.push(said) > HISTORY) channel.shift();
    return said;
  }

  /** The line as this listener gets it, or `null` if it is in the other channel. */
  hear(listener: Speaker, { by, name, text }: Said): ChatLine | null {
    return this.#channel(listener) === this.#channel(by)
      ? { seat: by.seat, name, text, mine: isSame(by, listener) }
      : null;
  }

  history(listener: Speaker): ChatLine[] {
    return this.#channel(listener).flatMap((said) => this.hear(listener, said) ?? []);
  }

  #channel({ seat }: Speaker): Said[] {
    return seat === null ? this.#spectators : this.#players;
  }

  #count(by: Speaker): void {
    if (!this.#time) return;
    const now = this.#time.now();
    this.#recent = this.#recent.filter(({ at }) => now - at < BURST_MS);
    if (this.#recent.filter((each) => isSame(each.by, by)).length >= BURST) {
      throw new Refused(429, "You are writing too fast. Wait a few seconds.");
    }
    this.#recent.push({ by, at: now });
  }
}
