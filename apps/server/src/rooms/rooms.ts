import type { Server } from "node:http";
import { LocalDriver, LocalPresence, matchMaker, type IRoomCache } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Parts } from "../match/parts.ts";
import { Refused } from "../refused.ts";
import { matchRoomClass, type Pass, type RoomFacts } from "./match-room.ts";

const ROOM_NAME = "match";
const PING_INTERVAL_MS = 10_000;
const MAX_MESSAGE_BYTES = 4096;
const RESERVE_ATTEMPTS = 3;

/**
 * Colyseus without its `Server` class, whose HTTP routes would let anyone create a room and would pass by
 * Express's limits. Its matchmaker is global, so a process can run only one of these at a time.
 */
export class Rooms {
  readonly #transport = new WebSocketTransport({
    noServer: true,
    pingInterval: PING_INTERVAL_MS,
    maxPayload: MAX_MESSAGE_BYTES,
  });
  readonly #opening = new Map<string, Promise<IRoomCache>>();

  async start(server: Server, parts: Parts, rateLimit: boolean): Promise<void> {
    Encoder.BUFFER_SIZE = 4096;
    await matchMaker.setup(new LocalPresence(), new LocalDriver(), undefined, () =>
      Promise.resolve(matchMaker.processId),
    );
    matchMaker.defineRoomType(ROOM_NAME, matchRoomClass(parts, rateLimit));
    await matchMaker.accept();
    this.#transport.attachToServer(server);
  }

  /** A seat reservation in the match's room, which is rebuilt from the store if it is gone. */
  async reserve(id: string, pass: Pass): Promise<matchMaker.ISeatReservation> {
    // An empty room can be dropped between finding it and reserving in it.
    for (let attempt = 0; attempt < RESERVE_ATTEMPTS; attempt++) {
      try {
        return await matchMaker.reserveSeatFor(await this.#open(id), {}, pass);
      } catch {
        continue;
      }
    }
    throw new Refused(503, "The match's room could not be opened. Try again in a moment.");
  }

  /** How many spectators each of these listed matches has. */
  async watching(ids: string[]): Promise<(id: string) => number> {
    const rooms = await matchMaker.findRoomsByIds(ids);
    return (id) => (rooms.get(id)?.metadata as RoomFacts | undefined)?.watching ?? 0;
  }

  async stop(): Promise<void> {
    await matchMaker.gracefullyShutdown();
    this.#transport.shutdown();
    matchMaker.presence.shutdown();
  }

  #open(id: string): Promise<IRoomCache> {
    const findOrCreate = async () =>
      (await matchMaker.findRoomsByIds([id])).get(id) ?? (await matchMaker.createRoom(ROOM_NAME, { id }));
    const opening = this.#opening.get(id) ?? findOrCreate().finally(() => this.#opening.delete(id));
    this.#opening.set(id, opening);
    return opening;
  }
}
