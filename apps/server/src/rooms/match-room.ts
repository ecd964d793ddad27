import { Protocol, Room, type Client } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { MatchState, moveShape, type MoveAnswer } from "@hvt/protocol";
import { parse, refuse } from "@hvt/rules";
import type { Logger } from "pino";
import type { Authority } from "../match/authority.ts";
import { orRefuse, Refused } from "../refused.ts";
import { writeState } from "./write-state.ts";

/** Patches are sent by hand after each change. This tick only moves the message limit's window. */
const PATCH_RATE_MS = 1000;
const MESSAGES_PER_SECOND = 60;

/** What a seat reservation says about its holder. */
export interface Pass {
  readonly seat: number | null;
}

export interface RoomParts {
  readonly authority: Authority;
  readonly log: Logger;
  readonly rateLimit: boolean;
}

type Visitor = Client<{ auth: Pass }>;

/** A change that is private to one seat would reach everyone else as an empty patch, and so show when it was made. */
function dropEmptyPatches(client: Visitor): void {
  const raw = client.raw.bind(client);
  client.raw = (bytes, ...rest) => {
    if (bytes.length > 1 || bytes[0] !== Protocol.ROOM_STATE_PATCH) raw(bytes, ...rest);
  };
}

/** The room decides nothing: it passes moves to the authority, and shows what the authority has committed. */
export function matchRoomClass({ authority, log, rateLimit }: RoomParts) {
  async function answer(work: () => Promise<void>): Promise<MoveAnswer> {
    try {
      await work();
      return { ok: true };
    } catch (error) {
      if (error instanceof Refused) return refuse(error.message);
      log.error({ err: error }, "a message failed");
      return refuse("The server could not handle that.");
    }
  }

  return class MatchRoom extends Room<{ state: MatchState; client: Visitor }> {
    override state = new MatchState().assign({ watching: 0 });
    override patchRate = PATCH_RATE_MS;
    override maxMessagesPerSecond = rateLimit ? MESSAGES_PER_SECOND : Infinity;
    #unwatch: (() => void) | undefined;

    override async onCreate({ id }: { id: string }): Promise<void> {
      this.roomId = id;
      this.onMessage("move", (client: Visitor, message: unknown): unknown =>
        answer(() => authority.move(id, client.auth?.seat ?? null, orRefuse(parse(moveShape, message)))),
      );
      this.#unwatch = await authority.watch(id, (match) => {
        if (!match) {
          void this.disconnect();
          return;
        }
        writeState(this.state, match);
        this.broadcastPatch();
      });
    }

    override onJoin(client: Visitor): void {
      dropEmptyPatches(client);
      // A client with no view at all is sent a slice of the encoder's shared buffer, where others' secrets lie.
      client.view = new StateView();
      const seat = this.state.seats[client.auth?.seat ?? -1];
      if (seat) client.view.add(seat);
      this.#countVisitors();
    }

    override onLeave(): void {
      this.#countVisitors();
    }

    override onDispose(): void {
      this.#unwatch?.();
    }

    // Without this hook, Colyseus ends the process on any throw in a room.
    override onUncaughtException(error: Error, method: string): void {
      log.error({ err: error.cause ?? error, method }, "a room failed");
      if (method === "onCreate") throw error;
    }

    #countVisitors(): void {
      const seated = Array.from(this.clients, (client) => client.auth?.seat ?? null);
      this.state.seats.forEach((seat, index) => {
        seat.connected = seated.includes(index);
      });
      this.state.watching = seated.filter((seat) => seat === null).length;
      this.broadcastPatch();
    }
  };
}
