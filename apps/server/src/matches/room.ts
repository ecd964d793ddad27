import { ClientState, CloseCode, Room } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { MatchState, type Extras } from "@hvt/protocol";
import type { Logger } from "pino";
import { disposeNow, dropEmptyPatches, patchFirst } from "../common/colyseus-internals.ts";
import type { Limits } from "../common/limits.ts";
import type { Metrics } from "../common/metrics.ts";
import { Refused } from "../common/refused.ts";
import { SECOND, type Time } from "../common/time.ts";
import { nextAwayAt, notePresence } from "../match/absence.ts";
import type { Match } from "../match/match.ts";
import { answering, type RequestHandlers } from "../rooms/requests.ts";
import { tooManySpectators, type RoomFacts } from "../rooms/rooms.ts";
import { extrasOf, writeClock, writeMatch, writePresence } from "./room-state.ts";
import { noSuchMatch, type Matches } from "./service.ts";
import { hasLostSeat, seatOf, type Table, type Visitor } from "./visitors.ts";

/** Patches are sent by hand after each change. This tick only moves the message limit's window. */
const PATCH_RATE_MS = SECOND;
/** From this many spectators on, their comings and goings are told once a tick, since each is told to all. */
const CROWD = 50;
const PRESENCE_RETRY_MS = SECOND;

export interface MatchRoomSettings {
  readonly matches: Matches;
  readonly handlers: RequestHandlers<Table, Visitor>;
  readonly limits: Limits;
  readonly time: Time;
  readonly log: Logger;
  readonly metrics: Metrics | undefined;
}

/** The room decides nothing and keeps nothing: it shows what has been committed, and reports who is connected. */
export function matchRoomClass({ matches, handlers, limits, time, log, metrics }: MatchRoomSettings) {
  const answers = answering(handlers, log, metrics);

  return class MatchRoom extends Room<{ state: MatchState; client: Visitor; metadata: RoomFacts }> implements Table {
    override state = new MatchState().assign({ watching: 0 });
    override patchRate = PATCH_RATE_MS;
    override maxMessagesPerSecond = limits.messagesPerSecond;
    #match: Match | null = null;
    #connected: number[] = [];
    #extras: Extras = {};
    readonly #lookingAway = new WeakSet<Visitor>();
    #looking: number[] = [];
    #reporting = false;
    #unwatch: (() => void) | undefined;
    #cancelTimer: (() => void) | undefined;
    #recount: NodeJS.Timeout | undefined;

    get match(): Match {
      if (!this.#match) throw noSuchMatch();
      return this.#match;
    }

    override async onCreate({ id }: { id: string }): Promise<void> {
      this.roomId = id;
      for (const [type, answer] of answers)
        this.onMessage(type, (client: Visitor, message: unknown): unknown => answer(this, client, message));
      this.#unwatch = await matches.watch(id, (match) => this.#onChange(match));
    }

    override async onJoin(client: Visitor): Promise<void> {
      const index = seatOf(client);
      dropEmptyPatches(client);
      // A client with no view at all is sent a slice of the encoder's shared buffer, where others' secrets lie.
      client.view = new StateView();
      // The token may be so new that only another process knows of it.
      if (hasLostSeat(this.match, client)) await matches.catchUp([this.roomId]);
      if (hasLostSeat(this.match, client)) throw new Refused(401, { kind: "wrong-token" });
      const seat = index === null ? undefined : this.state.seats[index];
      if (seat) client.view.add(seat);
      // Reservations that were made at the same moment can all have passed the check on the way in.
      const spectators = this.clients.length - this.#connected.length;
      if (index === null && spectators > limits.spectatorsPerMatch) throw tooManySpectators(limits);
      // Colyseus keeps every message for a client that has not finished joining, without end.
      this.clock.setTimeout(() => {
        if (client.state === ClientState.JOINING) this.kickClient(client.sessionId, CloseCode.WITH_ERROR);
      }, limits.arrivalMs);
      const before = this.#extras;
      this.#noteVisit(client);
      if (client.auth?.extras && this.#extras === before) client.send("extras", before);
    }

    override onLeave(client: Visitor): void {
      this.#noteVisit(client);
    }

    override onDispose(): void {
      this.#stopShowing();
    }

    /** The players will be back in another room, so this one does not report them as gone. */
    override disconnect(closeCode?: number): Promise<unknown> {
      this.#stopShowing();
      const closed = super.disconnect(closeCode);
      disposeNow(this);
      return closed;
    }

    // Without this hook, Colyseus ends the process on any throw in a room.
    override onUncaughtException(error: Error, method: string): void {
      if (!(error.cause instanceof Refused)) log.error({ err: error.cause ?? error, method }, "a room failed");
      if (method === "onCreate") throw error;
    }

    show(): void {
      const match = this.#match;
      if (!match) return;
      const { uptime } = matches.world();
      const watchingBefore = this.state.watching;
      writePresence(this.state, match, this.#connected, uptime);
      writeClock(this.state, match, uptime);
      this.state.watching = this.clients.length - this.#connected.length;
      // First, so that a match which is called off is never seen as won.
      this.#sendExtras(extrasOf(match, this.#connected, uptime));
      this.broadcastPatch();
      this.#showAgainAt(nextAwayAt(match, uptime), uptime);
      if (this.state.watching !== watchingBefore) this.#shareFacts();
    }

    noteLooking(visitor: Visitor, isLooking: boolean): void {
      if (seatOf(visitor) === null) return;
      if (isLooking) this.#lookingAway.delete(visitor);
      else this.#lookingAway.add(visitor);
      this.#countLookers();
    }

    #countLookers(): void {
      const looking = this.clients.flatMap((each) => (this.#lookingAway.has(each) ? [] : (seatOf(each) ?? [])));
      if (!this.#match || String(looking) === String(this.#looking)) return;
      this.#looking = looking;
      this.#shareFacts();
    }

    #shareFacts(): void {
      const facts = { watching: this.state.watching, looking: this.#looking };
      this.setMetadata(facts).catch((err: unknown) => log.warn({ err }, "a room's count was not shared"));
    }

    #onChange(match: Match | null): void {
      if (!match) {
        void this.disconnect();
        return;
      }
      if (match.seats !== this.#match?.seats) this.#unseat(match);
      writeMatch(this.state, match, this.#match);
      const isFirst = !this.#match;
      this.#match = match;
      // A new room has nobody to show it to yet, and their first connection is about to be reported.
      if (isFirst) return;
      this.show();
      this.#reportPresence();
    }

    #unseat(match: Match): void {
      for (const client of this.clients.filter((each) => hasLostSeat(match, each)))
        this.kickClient(client.sessionId, CloseCode.WITH_ERROR);
    }

    #noteVisit(client: Visitor): void {
      if (seatOf(client) !== null || this.state.watching < CROWD) {
        patchFirst(this, (each) => seatOf(each) !== null);
        this.#connected = this.clients.map(seatOf).filter((seat) => seat !== null);
        this.show();
        this.#countLookers();
        this.#reportPresence();
        return;
      }
      // Not on the room's own clock: a patch ticks that clock, which would run this again from inside itself.
      this.#recount ??= setTimeout(() => {
        this.#recount = undefined;
        patchFirst(this, (each) => seatOf(each) !== null);
        this.show();
      }, PATCH_RATE_MS);
    }

    /** Commits who is connected, if a rule depends on it and the stored match has it otherwise. */
    #reportPresence(match = this.#match): void {
      const connected = this.#connected;
      if (!match || this.#reporting || notePresence(match, connected, matches.world()) === match) return;
      this.#reporting = true;
      // The room may have closed meanwhile, and its last player's leaving must still be told.
      const again = (latest: Match | null) => {
        this.#reporting = false;
        this.#reportPresence(this.#match ?? (connected === this.#connected ? null : latest));
      };
      matches.change(match.id, { type: "presence", connected }).then(again, () => {
        time.after(PRESENCE_RETRY_MS, () => again(null));
      });
    }

    #sendExtras(extras: Extras): void {
      if (JSON.stringify(extras) === JSON.stringify(this.#extras)) return;
      this.#extras = extras;
      for (const client of this.clients) if (client.auth?.extras) client.send("extras", extras);
    }

    #showAgainAt(at: number, uptime: number): void {
      this.#cancelTimer?.();
      this.#cancelTimer = at === Infinity ? undefined : time.after(at - uptime, () => this.show());
    }

    #stopShowing(): void {
      this.#match = null;
      this.#unwatch?.();
      this.#cancelTimer?.();
      clearTimeout(this.#recount);
    }
  };
}
