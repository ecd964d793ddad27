import { matchMaker, type IRoomCache } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import type { Redis } from "ioredis";
import { ROOM_LISTINGS } from "../common/colyseus-internals.ts";

/** Takes a room's id, a process's id and a listing, or "" to remove it. It leaves another process's listing alone. */
const WRITE_OWN = `
  local held = redis.call("hget", KEYS[1], ARGV[1])
  if held and cjson.decode(held).processId ~= ARGV[2] then return 0 end
  if ARGV[3] == "" then return redis.call("hdel", KEYS[1], ARGV[1]) end
  redis.call("hset", KEYS[1], ARGV[1], ARGV[3])
  return 1`;

/**
 * Colyseus's driver takes every room id to be new, and so writes blindly. Ours are match ids, which two processes
 * can open at once, and which a process that was frozen may still take for its own. So here the first listing wins.
 */
export class OwnedRoomsDriver extends RedisDriver {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    super(redis);
    this.#redis = redis;
  }

  /** On `false`, Colyseus discards the room that it has just made, and answers with the winner's. */
  insert(room: IRoomCache): Promise<boolean> {
    return this.persist(room);
  }

  override persist(room: IRoomCache): Promise<boolean> {
    return this.#write(room.roomId, room.processId, JSON.stringify(room));
  }

  /** Colyseus counts clients and locks rooms this way. Nothing here reads either, so they are not written. */
  override update(): Promise<boolean> {
    return Promise.resolve(true);
  }

  override remove(roomId: string): Promise<boolean> {
    return this.#write(roomId, matchMaker.processId, "");
  }

  override async cleanup(processId: string): Promise<void> {
    const rooms = await this.query({ processId });
    await Promise.all(rooms.map(({ roomId }) => this.#write(roomId, processId, "")));
  }

  async #write(roomId: string, processId: string, listing: string): Promise<boolean> {
    return (await this.#redis.eval(WRITE_OWN, 1, ROOM_LISTINGS, roomId, processId, listing)) === 1;
  }
}
