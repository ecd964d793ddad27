import type { IncomingMessage, Server } from "node:http";
import { CloseCode, LocalDriver, LocalPresence, matchMaker, type IRoomCache, type Room } from "@colyseus/core";
import type { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import type { Cluster } from "../cluster/cluster.ts";
import { routeColyseusLog, shrinkEncoderBuffer } from "../common/colyseus-internals.ts";
import type { Limits } from "../common/limits.ts";
import type { Metrics } from "../common/metrics.ts";
import { Refused } from "../common/refused.ts";
import { SECOND } from "../common/time.ts";
import { repeat, within } from "../common/timers.ts";
import { createTransport } from "./transport.ts";

const ROOM_NAME = "match";
const RESERVE_ATTEMPTS = 3;
/** Long enough to find that a room's process is dead, and shorter than a client waits. */
const RESERVE_MS = 6 * SECOND;
const OWNERS_EVERY_MS = SECOND;

export interface RoomsSettings {
  readonly limits: Limits;
  readonly log: Logger;
  readonly metrics: Metrics | undefined;
  readonly cluster: Cluster | undefined;
}

/** What a seat reservation says about its holder. */
export interface Pass {
  /** `null` for a spectator. */
  readonly seat: number | null;
  /** The hash of the token that holds the seat. The connection lasts only as long as that token does. */
  readonly tokenHash?: string;
  /** A spectator's player, whom others may have blocked. */
  readonly playerId?: string;
  /** The client has asked for the `extras` messages. */
  readonly extras: boolean;
  /** Lets a spectator be known again after a reload. */
  readonly keyHash?: string;
}

/** What any process can read of a room. */
export interface RoomFacts {
  watching: number;
  /** The seats that have the table in a visible tab. */
  looking: number[];
}

export function tooManySpectators({ spectatorsPerMatch: most }: Limits): Refused {
  return new Refused(409, { kind: "too-many-spectators", values: { most } });
}

function watchingIn(room: IRoomCache | undefined): number {
  return (room?.metadata as RoomFacts | undefined)?.watching ?? 0;
}

/**
 * Colyseus without its `Server` class, whose HTTP routes would let anyone create a room and would pass by
 * Express's limits. Its matchmaker is global, so a process can run only one of these at a time.
 */
export class Rooms {
  readonly #roomClass: new () => Room;
  readonly #settings: RoomsSettings;
  readonly #cluster: Cluster | undefined;
  readonly #transport: WebSocketTransport;
  readonly #here = new Set<string>();
  readonly #opening = new Map<string, Promise<IRoomCache>>();
  #stopChecking: (() => void) | undefined;

  /** A room of the class is created with `{id}`, and takes that as its own. */
  constructor(roomClass: new () => Room, settings: RoomsSettings) {
    this.#roomClass = roomClass;
    this.#settings = settings;
    this.#cluster = settings.cluster;
    this.#transport = createTransport(settings.limits, settings.log);
    routeColyseusLog(settings.log);
    settings.metrics?.gauge("hvt_rooms", "Rooms open in this process.", () => this.#here.size);
    settings.metrics?.gauge("hvt_clients", "Players and spectators connected.", () => matchMaker.stats.local.ccu);
  }

  /** `admit` answers the upgrades that it refuses. */
  async start(server: Server, admit: (upgrade: IncomingMessage) => boolean): Promise<void> {
    const { presence = new LocalPresence(), driver = new LocalDriver(), publicAddress } = this.#cluster ?? {};
    shrinkEncoderBuffer();
    await matchMaker.setup(presence, driver, publicAddress, () => Promise.resolve(matchMaker.processId));
    matchMaker
      .defineRoomType(ROOM_NAME, this.#roomClass)
      .on("create", ({ roomId }) => this.#here.add(roomId))
      .on("dispose", ({ roomId }) => this.#here.delete(roomId));
    await matchMaker.accept();
    this.#transport.attachToServer(server, { filter: admit });
    if (!this.#cluster) return;
    this.#stopChecking = repeat(
      OWNERS_EVERY_MS,
      () => this.#checkOwners([...this.#here]),
      (err) => this.#settings.log.warn({ err }, "the rooms' owners could not be checked"),
    );
  }

  /** A seat reservation in the match's room, which is rebuilt from the store if it is gone. */
  async reserve(id: string, pass: Pass): Promise<matchMaker.ISeatReservation> {
    await this.#cluster?.ping();
    const reservation = await within(RESERVE_MS, this.#reserve(id, pass));
    if (!reservation) throw new Refused(503, { kind: "room-unavailable" });
    return reservation;
  }

  /** How many spectators each of these matches has; none, while Redis is away. */
  async watching(ids: string[]): Promise<(id: string) => number> {
    const rooms = await within(SECOND, matchMaker.findRoomsByIds(ids));
    return (id) => watchingIn(rooms?.get(id));
  }

  /** The seats whose players are looking at this match; none if its room's process is dead, or Redis is away. */
  async looking(id: string): Promise<number[]> {
    const room = await within(
      RESERVE_MS,
      this.#find(id).catch(() => undefined),
    );
    return (room?.metadata as RoomFacts | undefined)?.looking ?? [];
  }

  /** Sends every client away, to ask for its seat again. */
  async stop(): Promise<void> {
    this.#stopChecking?.();
    const closing = matchMaker.gracefullyShutdown();
    // Colyseus tells Redis first, which would leave the clients waiting if Redis were away.
    await Promise.all([closing, ...matchMaker.disconnectAll(CloseCode.SERVER_SHUTDOWN)]);
    this.#transport.shutdown();
    matchMaker.presence.shutdown();
  }

  async #reserve(id: string, pass: Pass): Promise<matchMaker.ISeatReservation | undefined> {
    const { limits } = this.#settings;
    // A room can be dropped, or its process can die, between finding it and reserving in it.
    for (let attempt = 0; attempt < RESERVE_ATTEMPTS; attempt++) {
      const room = await this.#open(id).catch(() => undefined);
      if (pass.seat === null && watchingIn(room) >= limits.spectatorsPerMatch) throw tooManySpectators(limits);
      const reservation = room && (await matchMaker.reserveSeatFor(room, {}, pass).catch(() => undefined));
      if (reservation) return reservation;
    }
    return undefined;
  }

  #open(id: string): Promise<IRoomCache> {
    const findOrCreate = async () => (await this.#find(id)) ?? (await matchMaker.createRoom(ROOM_NAME, { id }));
    const opening = this.#opening.get(id) ?? findOrCreate().finally(() => this.#opening.delete(id));
    this.#opening.set(id, opening);
    return opening;
  }

  async #find(id: string): Promise<IRoomCache | undefined> {
    if (this.#cluster && this.#here.has(id)) await this.#checkOwners([id]);
    const room = (await matchMaker.findRoomsByIds([id])).get(id);
    if (!room) return undefined;
    if (room.processId === matchMaker.processId) return this.#here.has(id) ? room : undefined;
    // A process that fails this check has all its listings removed.
    return (await matchMaker.healthCheckProcessId(room.processId)) ? room : undefined;
  }

  /** Lists again the rooms that Redis has lost, and drops those that were taken while this process seemed dead. */
  async #checkOwners(ids: string[]): Promise<void> {
    let listings = await matchMaker.findRoomsByIds(ids);
    if (listings.size < ids.length) {
      await matchMaker.restoreMissingRoomCaches();
      listings = await matchMaker.findRoomsByIds(ids);
    }
    for (const [id, { processId }] of listings) {
      if (processId === matchMaker.processId || !this.#here.has(id)) continue;
      this.#settings.log.warn("a room was dropped, because another process has taken it");
      void matchMaker.getLocalRoomById(id).disconnect(CloseCode.SERVER_SHUTDOWN);
    }
  }
}
