import express, { type ErrorRequestHandler, type Express } from "express";
import type { Logger } from "pino";
import { Refused } from "../refused.ts";
import { api, MAX_BODY_BYTES, type ApiParts } from "./api.ts";
import { site } from "./site.ts";

export interface AppParts extends ApiParts {
  readonly log: Logger;
  readonly webDir: string | undefined;
  readonly trustProxy: boolean | number | string;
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

export function createApp(parts: AppParts): Express {
  const app = express();
  app.disable("x-powered-by").disable("etag").set("trust proxy", parts.trustProxy);
  app.get("/healthz", async (_request, response) => {
    await parts.authority.checkStore();
    response.json({ ok: true });
  });
  app.use("/api", api(parts));
  if (parts.webDir !== undefined) app.use(site(parts.webDir));
  app.use(() => {
    throw new Refused(404, "There is no such route.");
  });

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
