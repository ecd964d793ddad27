import { allowsText, CHAT_LENGTH, cleanText, PHRASE_IDS, type ChatLine, type SayRequest } from "@hvt/protocol";
import { PHRASES, spectatorName } from "@hvt/text";
import type { People } from "../common/people.ts";
import { Refused } from "../common/refused.ts";
import { SECOND, type Time } from "../common/time.ts";
import { playerAt, type Match } from "../match/match.ts";
import { hasLostSeat, seatOf, type Table, type Visitor } from "../matches/visitors.ts";
import type { RequestHandlers } from "../rooms/requests.ts";
import { HISTORY, type ChatLines, type StoredLine } from "./lines.ts";

const BURST = 5;
const BURST_MS = 10 * SECOND;

type Said = Omit<StoredLine, "seat"> & {
  readonly seat: number | null;
  /** A spectator's player. */ readonly playerId?: string;
};

/** What lasts only as long as a room: the spectators' channel, and who has spoken lately. */
interface RoomChat {
  readonly spectatorLines: Said[];
  readonly spectatorNumbers: Map<string, number>;
  recent: { speaker: string; at: number }[];
}

/** A seat, whichever of its tabs speaks, or one spectator. */
function speakerOf(match: Match, visitor: Visitor): string {
  const seat = seatOf(visitor);
  return (seat === null ? visitor.auth?.keyHash : match.seats[seat]?.identity) ?? visitor.sessionId;
}

function playerOf(match: Match, visitor: Visitor): string | undefined {
  const seat = seatOf(visitor);
  return (seat === null ? visitor.auth?.playerId : match.seats[seat]?.playerId) ?? undefined;
}

function authorOf({ seats }: Match, { speaker, playerId }: Said): string {
  return playerId ?? seats.find(({ identity }) => identity === speaker)?.playerId ?? "";
}

function wordsOf(request: SayRequest, match: Match, seat: number | null): string {
  if ("phrase" in request) return PHRASES[request.phrase];
  if (seat !== null && !allowsText(match.seats)) throw new Refused(403, { kind: "typing-off" });
  const text = cleanText(request.text, CHAT_LENGTH + 1);
  if (text === "") throw new Refused(400, { kind: "empty-message" });
  if (text !== cleanText(text, CHAT_LENGTH))
    throw new Refused(400, { kind: "long-message", values: { most: CHAT_LENGTH } });
  return text;
}

/** Players hear players, and spectators hear spectators. Someone who has left a mission hears nobody. */
function hears(match: Match, listener: Visitor, said: Said): boolean {
  const seat = seatOf(listener);
  if (hasLostSeat(match, listener)) return false;
  return seat === null ? said.seat === null : said.seat !== null && match.seats[seat]?.left === false;
}

function lineFor(match: Match, listener: Visitor, { seat, speaker, name, text }: Said): ChatLine {
  // A seat's number changes in a rematch if a teammate before it has left.
  const seatNow = match.seats.findIndex(({ identity }) => identity === speaker);
  const phrase = PHRASE_IDS.find((each) => PHRASES[each] === text);
  return {
    seat: seatNow < 0 ? seat : seatNow,
    name: match.seats[seatNow]?.name ?? name,
    text,
    ...(phrase && { phrase }),
    mine: speaker === speakerOf(match, listener),
  };
}

/** With no `time`, there is no limit on how fast anyone speaks. */
export function chatRequests(
  lines: ChatLines,
  people: People,
  time: Time | null,
): Pick<RequestHandlers<Table, Visitor>, "say" | "chat-history"> {
  const chats = new WeakMap<Table, RoomChat>();

  function chatAt(table: Table): RoomChat {
    const chat = chats.get(table) ?? { spectatorLines: [], spectatorNumbers: new Map<string, number>(), recent: [] };
    chats.set(table, chat);
    return chat;
  }

  function countLine(chat: RoomChat, speaker: string): void {
    if (!time) return;
    const now = time.now();
    chat.recent = chat.recent.filter(({ at }) => now - at < BURST_MS);
    if (chat.recent.filter((each) => each.speaker === speaker).length >= BURST)
      throw new Refused(429, { kind: "writing-too-fast" });
    chat.recent.push({ speaker, at: now });
  }

  function spectatorSays(
    { spectatorLines, spectatorNumbers }: RoomChat,
    speaker: string,
    text: string,
    playerId?: string,
  ): Said {
    const number = spectatorNumbers.get(speaker) ?? spectatorNumbers.size + 1;
    spectatorNumbers.set(speaker, number);
    const said = { seat: null, speaker, name: spectatorName(number), text, playerId };
    if (spectatorLines.push(said) > HISTORY) spectatorLines.shift();
    return said;
  }

  async function playerSays(match: Match, seat: number, speaker: string, text: string): Promise<Said> {
    const said = { seat, speaker, name: playerAt(match, seat).name, text };
    await lines.add(match, said);
    return said;
  }

  return {
    async say(table, visitor, request) {
      const { match } = table;
      const [chat, seat, speaker] = [chatAt(table), seatOf(visitor), speakerOf(match, visitor)];
      const text = wordsOf(request, match, seat);
      countLine(chat, speaker);
      const playerId = playerOf(match, visitor);
      const blockers = new Set<string | undefined>(playerId ? (await people.blocksOf(playerId)).blockers : []);
      const said =
        seat === null ? spectatorSays(chat, speaker, text, playerId) : await playerSays(match, seat, speaker, text);
      for (const listener of table.clients) {
        if (hears(match, listener, said) && !blockers.has(playerOf(match, listener)))
          listener.send("chat", lineFor(match, listener, said));
      }
    },

    async "chat-history"(table, visitor) {
      const { match } = table;
      const channel: Said[] = seatOf(visitor) === null ? chatAt(table).spectatorLines : await lines.history(match);
      const playerId = playerOf(match, visitor);
      const blocked = playerId ? (await people.blocksOf(playerId)).blocked : [];
      const heard = channel.filter((said) => hears(match, visitor, said) && !blocked.includes(authorOf(match, said)));
      return { lines: heard.map((said) => lineFor(match, visitor, said)) };
    },
  };
}
