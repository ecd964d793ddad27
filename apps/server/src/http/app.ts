import type { Site } from "@hvt/protocol";
import express, { json, type ErrorRequestHandler, type Express } from "express";
import type { Cluster } from "../cluster/cluster.ts";
import { LIMITS, type Limits } from "../limits.ts";
import type { Parts } from "../match/parts.ts";
import type { Metrics } from "../metrics.ts";
import { Refused } from "../refused.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { Door } from "./door.ts";
import { securityHeaders } from "./headers.ts";
import { matchRoutes } from "./match-routes.ts";
import { observe } from "./observe.ts";
import { queueRoutes } from "./queue-routes.ts";
import { rates } from "./rates.ts";
import { site } from "./site.ts";

export interface AppSettings {
  readonly webDir: string | undefined;
  readonly publicUrl: () => string | null;
  readonly trustProxy: boolean | number | string;
  readonly limits: Limits;
  readonly cluster: Cluster | undefined;
  readonly metrics: Metrics | undefined;
}

function noSuchRoute(): never {
  throw new Refused(404, "There is no such route.");
}

/** Express and its body parser raise their own 4xx errors, in words not meant for people. */
function asRefusal(error: unknown): Refused | null {
  if (error instanceof Refused) return error;
  const { status, type } = (error ?? {}) as { status?: number; type?: string };
  if (status === undefined || status >= 500) return null;
  if (status === 404) return new Refused(status, "There is no such file.");
  if (type === "entity.too.large")
    return new Refused(status, `The body is too large: the limit is ${LIMITS.bodyBytes / 1024} KB.`);
  if (type === "entity.parse.failed") return new Refused(status, "The body is not a valid JSON object.");
  return new Refused(status, "The request's address or encoding could not be read.");
}

export function createApp(parts: Parts, rooms: Rooms, settings: AppSettings): { app: Express; door: Door } {
  const { webDir, publicUrl, trustProxy, limits, cluster, metrics } = settings;
  const app = express();
  const peerHosts = () => cluster?.hosts ?? [];
  const door = new Door(app, { limits, publicUrl, peerHosts });
  const perAddress = rates(limits, cluster?.redis);
  app.disable("x-powered-by").disable("etag").set("trust proxy", trustProxy);
  if (metrics || parts.log.level === "info") app.use(observe(parts.log, metrics));
  app.get("/healthz", async (_request, response) => {
    await parts.ledger.guard(() => parts.store.ping());
    await cluster?.ping();
    response.json({ ok: true });
  });
  app.use("/api", (request, response, next) => {
    response.set({ "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" });
    door.requireOwnOrigin(request);
    next();
  });
  app.use("/api", perAddress.asking, json({ limit: limits.bodyBytes }));
  app.get("/api/site", (_request, response) => {
    response.json({ url: publicUrl() } satisfies Site);
  });
  app.use("/api", matchRoutes(parts, rooms, perAddress, door), queueRoutes(parts, perAddress), noSuchRoute);
  if (webDir !== undefined) app.use(securityHeaders(peerHosts), site(parts, webDir, publicUrl, perAddress));
  app.use(noSuchRoute);

  const onError: ErrorRequestHandler = (error, _request, response, next) => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const refusal = asRefusal(error);
    if (!refusal) parts.log.error({ err: error }, "a request failed");
    const { status, message, details } = refusal ?? new Refused(500, "The server could not handle that.");
    response.status(status).json({ error: message, ...details });
  };
  return { app: app.use(onError), door };
}
