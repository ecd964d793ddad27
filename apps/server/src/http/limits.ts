import type { RequestHandler } from "express";
import { rateLimit, type Options } from "express-rate-limit";
import { Refused } from "../refused.ts";
import { MINUTE } from "../time.ts";

export interface Limits {
  readonly creating: RequestHandler;
  readonly committing: RequestHandler;
  readonly guessing: RequestHandler;
}

/** Limits for each address, set for a classroom behind one router. */
export function limits(enabled: boolean): Limits {
  const limiter = (what: string, options: Partial<Options>) =>
    rateLimit({
      ...options,
      skip: () => !enabled,
      // Its own headers would count down differently for each viewer, and nobody reads them.
      legacyHeaders: false,
      validate: false,
      handler: (_request, response, next, { windowMs }) => {
        response.set("Retry-After", String(windowMs / 1000));
        next(new Refused(429, `Too many ${what} from your network. Wait a minute and try again.`));
      },
    });
  return {
    creating: limiter("new matches", { windowMs: MINUTE, limit: 120 }),
    committing: limiter("new matches", { windowMs: MINUTE, limit: 240 }),
    guessing: limiter("wrong codes", {
      windowMs: MINUTE,
      limit: 60,
      skipSuccessfulRequests: true,
      requestWasSuccessful: (_request, response) => response.statusCode !== 404,
    }),
  };
}
