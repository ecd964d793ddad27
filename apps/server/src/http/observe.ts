import type { RequestHandler } from "express";
import type { Logger } from "pino";
import type { Metrics } from "../common/metrics.ts";
import { SECOND } from "../common/time.ts";

/** Logs and times each request by its route's pattern. Its address may hold an invite code, and is left out. */
export function observe(log: Logger, metrics: Metrics | undefined): RequestHandler {
  return (request, response, next) => {
    const start = performance.now();
    response.on("finish", () => {
      const pattern = (request.route as { path: string } | undefined)?.path;
      const route = pattern === undefined ? "other" : `${request.method} ${pattern}`;
      const [status, ms] = [response.statusCode, performance.now() - start];
      metrics?.requests.observe({ route, status }, ms / SECOND);
      if (pattern !== "/healthz") log.info({ route, status, ms: Math.round(ms) }, "a request was answered");
    });
    next();
  };
}
