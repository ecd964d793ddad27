import { once } from "node:events";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { Refused } from "../common/refused.ts";
import { DAY, SECOND } from "../common/time.ts";
import { repeat } from "../common/timers.ts";
import { OwnedRoomsDriver } from "./driver.ts";

const CHANGES = "hvt:changes";
const HOSTS = "hvt:hosts";
const RECONNECT_MS = 250;
const COMMAND_MS = 2 * SECOND;
const HOSTS_EVERY_MS = SECOND;
/** A page that is served while a process is down must be able to reach it when it is back. */
const HOST_KEPT_MS = DAY;

export interface ClusterSettings {
  readonly redisUrl: string;
  /** Where clients reach this process: `host[:port][/path]`, or a `/path` on whichever host they used for the site. */
  readonly publicAddress: string;
}

/** What the processes share through Redis. All of it can be lost, since the store has every match. */
export class Cluster {
  readonly publicAddress: string;
  readonly presence: RedisPresence;
  readonly driver: OwnedRoomsDriver;
  /** Fails at once while Redis is away. */
  readonly redis: Redis;
  /** The hosts in every process's public address. */
  hosts: readonly string[] = [];
  readonly #stopSharing: () => void;

  private constructor(redis: Redis, publicAddress: string, log: Logger) {
    this.publicAddress = publicAddress;
    this.redis = redis;
    // This one waits instead, because Colyseus leaves many of its commands with nothing to catch a failure.
    const queueing = redis.duplicate({
      enableOfflineQueue: true,
      maxRetriesPerRequest: null,
      commandTimeout: undefined,
    });
    this.presence = new RedisPresence(queueing);
    this.driver = new OwnedRoomsDriver(queueing);
    this.#stopSharing = repeat(
      HOSTS_EVERY_MS,
      () => this.#shareHosts(),
      (err) => log.warn({ err }, "Redis does not answer"),
    );
  }

  static async join({ redisUrl, publicAddress }: ClusterSettings, log: Logger): Promise<Cluster> {
    const redis = new Redis(redisUrl, {
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      commandTimeout: COMMAND_MS,
      retryStrategy: () => RECONNECT_MS,
    });
    // Each failed command reports the fault where it matters.
    redis.on("error", () => undefined);
    try {
      await once(redis, "ready");
    } catch (error) {
      redis.disconnect();
      const { message, code } = error as NodeJS.ErrnoException;
      throw new Error(`The Redis server in REDIS_URL cannot be used: ${(message || code) ?? "no answer"}.`, {
        cause: error,
      });
    }
    const cluster = new Cluster(redis, publicAddress, log);
    await cluster.#shareHosts();
    return cluster;
  }

  async ping(): Promise<void> {
    try {
      await this.redis.ping();
    } catch {
      throw new Refused(503, { kind: "redis-unreachable" });
    }
  }

  /** This only saves time: a room that does not hear of a change finds it in the store a moment later. */
  tell(matchId: string): void {
    this.redis.publish(CHANGES, JSON.stringify(matchId)).catch(() => undefined);
  }

  async listen(onChange: (matchId: string) => void): Promise<void> {
    await this.presence.subscribe(CHANGES, onChange);
  }

  leave(): void {
    this.#stopSharing();
    this.redis.disconnect();
  }

  async #shareHosts(): Promise<void> {
    const [host] = this.publicAddress.split("/");
    if (host) await this.redis.zadd(HOSTS, Date.now(), host);
    this.hosts = await this.redis.zrangebyscore(HOSTS, Date.now() - HOST_KEPT_MS, "+inf");
  }
}
