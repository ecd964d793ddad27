import type { RequestHandler, Response } from "express";
import type { Redis } from "ioredis";
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from "rate-limiter-flexible";
import type { Limits } from "../limits.ts";
import { Refused } from "../refused.ts";
import { DAY, MINUTE, SECOND } from "../time.ts";
import { networkOf } from "./requests.ts";

export interface Rates {
  readonly asking: RequestHandler;
  readonly creating: RequestHandler;
  readonly committing: RequestHandler;
  readonly guessing: RequestHandler;
}

interface Rate {
  readonly most: number;
  readonly per: number;
  readonly what: string;
  /** Whether this answer counts. Without it, all do. */
  readonly counts?: (response: Response) => boolean;
}

function counterFor(key: string, { most, per }: Rate, redis: Redis | undefined) {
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
        const advice = per === DAY ? "Try again tomorrow." : "Wait a minute and try again.";
        throw new Refused(429, `Too many ${what} from your network. ${advice}`);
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
      matches: { most: limits.matchesPerMinute, per: MINUTE, what: "new matches" },
      daily: { most: limits.matchesPerDay, per: DAY, what: "new matches" },
    }),
    committing: limiter(redis, {
      commitments: { most: limits.commitmentsPerMinute, per: MINUTE, what: "new matches" },
    }),
    guessing: limiter(redis, {
      codes: {
        most: limits.wrongCodesPerMinute,
        per: MINUTE,
        what: "wrong codes",
        counts: ({ statusCode }) => statusCode === 404,
      },
    }),
  };
}
