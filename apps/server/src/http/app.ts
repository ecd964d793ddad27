import type { Site } from "@hvt/protocol";
import { wireRefusal } from "@hvt/text";
import express, { json, raw, type ErrorRequestHandler, type Express, type Router } from "express";
import type { Logger } from "pino";
import type { Cluster } from "../cluster/cluster.ts";
import { LIMITS, type Limits } from "../common/limits.ts";
import type { Metrics } from "../common/metrics.ts";
import { Refused } from "../common/refused.ts";
import { ConnectionLimits } from "./connection-limits.ts";
import { securityHeaders } from "./headers.ts";
import { observe } from "./observe.ts";
import { rates, type Rates } from "./rates.ts";
import { site, type SiteSettings } from "./site.ts";

export interface AppSettings extends Omit<SiteSettings, "webDir"> {
  readonly webDir: string | undefined;
  readonly trustProxy: boolean | number | string;
  readonly limits: Limits;
  readonly log: Logger;
  readonly cluster: Cluster | undefined;
  readonly metrics: Metrics | undefined;
  /** Refuses if the server could not take a move just now. */
  readonly checkHealth: () => Promise<void>;
  /** The paths under /api that take a file, each with its limit in bytes. Their body is the bytes as they came. */
  readonly uploads: Readonly<Record<string, number>>;
  /** Each feature's routes, which go under /api. */
  readonly routes: (guards: { rates: Rates; connections: ConnectionLimits }) => Router[];
}

function noSuchRoute(): never {
  throw new Refused(404, { kind: "no-such-route" });
}

/** Express and its body parser raise their own 4xx errors, in words not meant for people. */
function asRefusal(error: unknown): Refused | null {
  if (error instanceof Refused) return error;
  const {
    status,
    type,
    limit = LIMITS.bodyBytes,
  } = (error ?? {}) as { status?: number; type?: string; limit?: number };
  if (status === undefined || status >= 500) return null;
  if (status === 404) return new Refused(status, { kind: "no-such-file" });
  if (type === "entity.too.large")
    return new Refused(status, { kind: "body-too-large", values: { kilobytes: limit / 1024 } });
  return new Refused(status, { kind: type === "entity.parse.failed" ? "body-not-json" : "unreadable-address" });
}

export function createApp(settings: AppSettings): { app: Express; connections: ConnectionLimits } {
  const { webDir, publicUrl, trustProxy, limits, log, cluster, metrics } = settings;
  const app = express();
  const peerHosts = () => cluster?.hosts ?? [];
  const connections = new ConnectionLimits(app, { limits, publicUrl, peerHosts });
  const perAddress = rates(limits, cluster?.redis);
  app.disable("x-powered-by").disable("etag").set("trust proxy", trustProxy);
  if (metrics || log.level === "info") app.use(observe(log, metrics));
  app.get("/healthz", async (_request, response) => {
    await settings.checkHealth();
    response.json({ ok: true });
  });
  app.use("/api", (request, response, next) => {
    response.set({ "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" });
    connections.requireOwnOrigin(request);
    next();
  });
  app.use("/api", perAddress.asking);
  for (const [path, limit] of Object.entries(settings.uploads))
    app.post(`/api${path}`, raw({ type: () => true, limit }));
  app.use("/api", json({ limit: limits.bodyBytes }));
  app.get("/api/site", (_request, response) => {
    response.json({ url: publicUrl() } satisfies Site);
  });
  app.use("/api", ...settings.routes({ rates: perAddress, connections }), noSuchRoute);
  if (webDir !== undefined) app.use(securityHeaders(peerHosts), site({ ...settings, webDir }, perAddress));
  app.use(noSuchRoute);

  const onError: ErrorRequestHandler = (error, _request, response, next) => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const refusal = asRefusal(error);
    if (!refusal) log.error({ err: error }, "a request failed");
    const { status, reason, details } = refusal ?? new Refused(500, { kind: "server-failed" });
    response.status(status).json({ ...wireRefusal(reason), ...details });
  };
  return { app: app.use(onError), connections };
}
