import type { Site } from "@hvt/protocol";
import express, { json, type ErrorRequestHandler, type Express } from "express";
import type { Parts } from "../match/parts.ts";
import { Refused } from "../refused.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { limits } from "./limits.ts";
import { matchRoutes } from "./match-routes.ts";
import { queueRoutes } from "./queue-routes.ts";
import { site } from "./site.ts";

const MAX_BODY_BYTES = 16 * 1024;

export interface AppSettings {
  readonly webDir: string | undefined;
  readonly publicUrl: () => string | null;
  readonly trustProxy: boolean | number | string;
  readonly rateLimit: boolean;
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
    return new Refused(status, `The body is too large: the limit is ${MAX_BODY_BYTES / 1024} KB.`);
  if (type === "entity.parse.failed") return new Refused(status, "The body is not a valid JSON object.");
  return new Refused(status, "The request's address or encoding could not be read.");
}

export function createApp(
  parts: Parts,
  rooms: Rooms,
  { webDir, publicUrl, trustProxy, rateLimit }: AppSettings,
): Express {
  const app = express();
  const perAddress = limits(rateLimit);
  app.disable("x-powered-by").disable("etag").set("trust proxy", trustProxy);
  app.get("/healthz", async (_request, response) => {
    await parts.ledger.guard(() => parts.store.ping());
    response.json({ ok: true });
  });
  app.use("/api", json({ limit: MAX_BODY_BYTES }), (_request, response, next) => {
    response.set("Cache-Control", "no-store");
    next();
  });
  app.get("/api/site", (_request, response) => {
    response.json({ url: publicUrl() } satisfies Site);
  });
  app.use("/api", matchRoutes(parts, rooms, perAddress), queueRoutes(parts, perAddress), noSuchRoute);
  if (webDir !== undefined) app.use(site(parts, webDir, publicUrl));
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
  return app.use(onError);
}
