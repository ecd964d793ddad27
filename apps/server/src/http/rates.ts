import type { RequestHandler, Response } from "express";
import type { Redis } from "ioredis";
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from "rate-limiter-flexible";
import type { Limits } from "../common/limits.ts";
import { Refused } from "../common/refused.ts";
import { DAY, MINUTE, SECOND } from "../common/time.ts";
import { networkOf } from "./requests.ts";

export interface Rates {
  readonly asking: RequestHandler;
  readonly creating: RequestHandler;
  readonly committing: RequestHandler;
  readonly publishing: RequestHandler;
  readonly guessing: RequestHandler;
  readonly enrolling: RequestHandler;
  readonly hashing: RequestHandler;
}

interface Rate {
  readonly most: number;
  readonly per: number;
  readonly what: "requests" | "matches" | "decks" | "codes" | "players" | "passwords";
  /** Whether this answer counts. Without it, all do. */
  readonly counts?: (response: Response) => boolean;
}

export function counterFor(key: string, { most, per }: Pick<Rate, "most" | "per">, redis: Redis | undefined) {
  const options = { keyPrefix: `hvt:rate:${key}`, points: most, duration: per / SECOND };
  const own = new RateLimiterMemory(options);
  // While Redis is away, each process counts by itself.
  return redis ? new RateLimiterRedis({ ...options, storeClient: redis, insuranceLimiter: own }) : own;
}

function limiter(redis: Redis | undefined, rates: Record<string, Rate>): RequestHandler {
  const counted = Object.entries(rates)
    .filter(([, { most }]) => most < Infinity)
    .map(([key, rate]) => ({ ...rate, counter: counterFor(key, rate, redis) }));
  if (counted.length === 0) return (_request, _response, next) => next();

  return async (request, response, next) => {
    const network = networkOf(request.ip);
    for (const { counter, counts, what, per } of counted) {
      try {
        await counter.consume(network);
      } catch (spent) {
        if (!(spent instanceof RateLimiterRes)) throw spent;
        response.set("Retry-After", String(Math.ceil(spent.msBeforeNext / SECOND)));
        throw new Refused(429, { kind: "too-many", values: { what, daily: per === DAY } });
      }
      // Counted first and given back after, so that requests sent all at once cannot slip through together.
      if (counts) response.on("finish", () => counts(response) || void counter.reward(network).catch(() => undefined));
    }
    next();
  };
}

/** How often one address may do each thing. With Redis, the processes count together. */
export function rates(limits: Limits, redis: Redis | undefined): Rates {
  return {
    asking: limiter(redis, { requests: { most: limits.requestsPerMinute, per: MINUTE, what: "requests" } }),
    creating: limiter(redis, {
      matches: { most: limits.matchesPerMinute, per: MINUTE, what: "matches" },
      daily: { most: limits.matchesPerDay, per: DAY, what: "matches", counts: ({ statusCode }) => statusCode < 400 },
    }),
    committing: limiter(redis, {
      commitments: { most: limits.commitmentsPerMinute, per: MINUTE, what: "matches" },
    }),
    publishing: limiter(redis, {
      decks: {
        most: limits.decksPerMinute,
        per: MINUTE,
        what: "decks",
        counts: ({ statusCode }) => statusCode !== 200,
      },
      dailyDecks: { most: limits.decksPerDay, per: DAY, what: "decks", counts: ({ statusCode }) => statusCode === 201 },
    }),
    enrolling: limiter(redis, { players: { most: limits.playersPerMinute, per: MINUTE, what: "players" } }),
    hashing: limiter(redis, { passwords: { most: limits.passwordsPerMinute, per: MINUTE, what: "passwords" } }),
    guessing: limiter(redis, {
      codes: {
        most: limits.wrongCodesPerMinute,
        per: MINUTE,
        what: "codes",
        counts: ({ statusCode }) => statusCode === 404,
      },
    }),
  };
}
