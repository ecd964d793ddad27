import type { EventEmitter } from "node:events";
import { ClientState, CloseCode, Protocol, Room, type Client } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { allowTextShape, MatchState, moveShape, sayShape, suggestShape } from "@hvt/protocol";
import { memberOf, parse, type OperatorId } from "@hvt/rules";
import type { Limits } from "../limits.ts";
import { playerAt, statusOf, type Match } from "../match/match.ts";
import { noSuchMatch } from "../match/ledger.ts";
import type { Parts } from "../match/parts.ts";
import { runsUnattended, Steward } from "../match/steward.ts";
import type { Metrics } from "../metrics.ts";
import { orRefuse, Refused } from "../refused.ts";
import { Chat, type Speaker } from "./chat.ts";
import { writeClock, writeMatch, writePresence } from "./write-state.ts";

/** Patches are sent by hand after each change. This tick only moves the message limit's window. */
const PATCH_RATE_MS = 1000;
/** From this many spectators on, their comings and goings are told once a tick, since each is told to all. */
const CROWD = 50;

export interface RoomSettings {
  readonly limits: Limits;
  readonly limitChat: boolean;
  readonly metrics: Metrics | undefined;
}

/** What a seat reservation says about its holder. */
export interface Pass {
  readonly seat: number | null;
}

/** What any process can read of a room. */
export interface RoomFacts {
  watching: number;
}

export function tooManySpectators({ spectatorsPerMatch }: Limits): Refused {
  return new Refused(
    409,
    `This match has ${spectatorsPerMatch} spectators, which is all it can take. Try again later.`,
  );
}

type Visitor = Client<{ auth: Pass; userData: Speaker }>;

function speakerOf({ userData }: Visitor): Speaker {
  return userData ?? { seat: null, number: 0 };
}

function seatOf(client: Visitor): number {
  const { seat } = speakerOf(client);
  if (seat === null) throw new Refused(403, "Spectators cannot act in a match.");
  return seat;
}

/** A change that is private to one seat would reach everyone else as an empty patch, and so show when it was made. */
function dropEmptyPatches(client: Visitor): void {
  const raw = client.raw.bind(client);
  client.raw = (bytes, ...rest) => {
    if (bytes.length > 1 || bytes[0] !== Protocol.ROOM_STATE_PATCH) raw(bytes, ...rest);
  };
}

/** The room decides nothing about the game: it passes moves to the steward, and shows what has been committed. */
export function matchRoomClass(parts: Parts, { limits, limitChat, metrics }: RoomSettings) {
  return class MatchRoom extends Room<{ state: MatchState; client: Visitor; metadata: RoomFacts }> {
    override state = new MatchState();
    override patchRate = PATCH_RATE_MS;
    override maxMessagesPerSecond = limits.messagesPerSecond;
    #steward: Steward | undefined;
    #match: Match | null = null;
    #spectatorsEver = 0;
    #recount: NodeJS.Timeout | undefined;

    override async onCreate({ id }: { id: string }): Promise<void> {
      this.roomId = id;
      const steward = new Steward(parts, id, (match, away) => this.#show(match, away));
      const chat = new Chat(limitChat ? parts.time : null);
      this.#steward = steward;

      this.#answer("move", (client, message) => steward.move(seatOf(client), orRefuse(parse(moveShape, message))));
      this.#answer("give-time", (client) => steward.giveTime(seatOf(client)));
      this.#answer("allow-text", (client, message) =>
        steward.allowText(seatOf(client), orRefuse(parse(allowTextShape, message)).allow),
      );
      this.#answer("suggest", (client, message) =>
        this.#suggest(seatOf(client), orRefuse(parse(suggestShape, message))),
      );
      this.#answer("chat-history", (client) => ({ lines: chat.history(speakerOf(client)) }));
      this.#answer("say", (client, message) => {
        const said = chat.say(speakerOf(client), orRefuse(parse(sayShape, message)), this.#current());
        for (const listener of this.clients) {
          const line = chat.hear(speakerOf(listener), said);
          if (line) listener.send("chat", line);
        }
      });
      await steward.open();
    }

    override onJoin(client: Visitor): void {
      const index = client.auth?.seat ?? null;
      client.userData = { seat: index, number: index === null ? ++this.#spectatorsEver : 0 };
      dropEmptyPatches(client);
      // A client with no view at all is sent a slice of the encoder's shared buffer, where others' secrets lie.
      client.view = new StateView();
      const seat = index === null ? undefined : this.state.seats[index];
      if (seat) client.view.add(seat);
      // Reservations that were made at the same moment can all have passed the check on the way in.
      const spectators = this.#visitors().filter((each) => each === null).length;
      if (index === null && spectators > limits.spectatorsPerMatch) throw tooManySpectators(limits);
      // Colyseus keeps every message for a client that has not finished joining, without end.
      this.clock.setTimeout(() => {
        if (client.state === ClientState.JOINING) this.kickClient(client.sessionId, CloseCode.WITH_ERROR);
      }, limits.arrivalMs);
      this.#noteVisit(client);
    }

    override onLeave(client: Visitor): void {
      this.#noteVisit(client);
    }

    override onDispose(): void {
      clearTimeout(this.#recount);
      this.#steward?.close();
    }

    /** Colyseus would keep the room, and answer for its id, until every unused reservation had run out. */
    override disconnect(closeCode?: number): Promise<unknown> {
      const closed = super.disconnect(closeCode);
      this.#steward?.close();
      (this as unknown as { _events: EventEmitter })._events.emit("dispose");
      return closed;
    }

    // Without this hook, Colyseus ends the process on any throw in a room.
    override onUncaughtException(error: Error, method: string): void {
      if (!(error.cause instanceof Refused)) parts.log.error({ err: error.cause ?? error, method }, "a room failed");
      if (method === "onCreate") throw error;
    }

    /** Every request is answered `{ok: true}` or `{ok: false, error}`, whatever was sent. */
    #answer(type: string, handle: (client: Visitor, message: unknown) => unknown): void {
      const answer = async (client: Visitor, message: unknown) => {
        const timed = metrics?.messages.startTimer({ type });
        try {
          const more = (await handle(client, message)) as object | undefined;
          timed?.({ outcome: "ok" });
          return { ok: true, ...more };
        } catch (error) {
          timed?.({ outcome: error instanceof Refused && error.status < 500 ? "refused" : "failed" });
          if (error instanceof Refused) return { ok: false, error: error.message };
          parts.log.error({ err: error }, "a message failed");
          return { ok: false, error: "The server could not handle that." };
        }
      };
      this.onMessage(type, (client: Visitor, message: unknown): unknown => answer(client, message));
    }

    #suggest(seat: number, { at, operator }: { at: number; operator: OperatorId | null }): void {
      const match = this.#current();
      playerAt(match, seat);
      if (match.position.mode !== "coop" || statusOf(match) !== "playing")
        throw new Refused(409, "Suggestions are for a co-op mission in play.");
      if (at !== match.record.steps.length) throw new Refused(409, "That decision has already been made.");
      if (operator !== null && !memberOf(match.position, operator))
        throw new Refused(400, "That operator is not in this team.");
      this.state.seats[seat]?.assign({ suggests: operator ?? "" });
      this.#attend();
    }

    #current(): Match {
      if (!this.#match) throw noSuchMatch();
      return this.#match;
    }

    #visitors(): (number | null)[] {
      return Array.from(this.clients, (client) => speakerOf(client).seat);
    }

    #noteVisit(client: Visitor): void {
      // Colyseus sends a patch to the last client first, and a player should not wait behind the spectators.
      this.clients.sort((one, other) => Number(speakerOf(one).seat !== null) - Number(speakerOf(other).seat !== null));
      if (speakerOf(client).seat !== null || this.state.watching < CROWD) {
        this.#attend();
        return;
      }
      // Not on the room's own clock: a patch ticks that clock, which would run this again from inside itself.
      this.#recount ??= setTimeout(() => {
        this.#recount = undefined;
        this.#attend();
      }, PATCH_RATE_MS);
    }

    #attend(): void {
      this.#steward?.attend(this.#visitors().filter((seat) => seat !== null));
    }

    #show(match: Match | null, away: ReadonlySet<number>): void {
      if (match && match !== this.#match) writeMatch(this.state, match);
      this.#match = match;
      if (!match) {
        void this.disconnect();
        return;
      }
      const watchingBefore = this.state.watching;
      writePresence(this.state, this.#visitors(), away);
      writeClock(this.state, match, parts.time.now());
      this.autoDispose = !runsUnattended(match);
      this.broadcastPatch();
      const { watching } = this.state;
      if (watching !== watchingBefore) {
        this.setMetadata({ watching }).catch((error: unknown) =>
          parts.log.warn({ err: error }, "a room's count was not shared"),
        );
      }
    }
  };
}
