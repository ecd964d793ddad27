import { readFile } from "node:fs/promises";
import { join } from "node:path";
import compression from "compression";
import express, { Router } from "express";
import type { Parts } from "../match/parts.ts";
import { previewTags } from "./preview.ts";
import type { Rates } from "./rates.ts";

/** The built web client. Any other address gets its page too, and the page's own router takes over. */
export function site(parts: Parts, webDir: string, publicUrl: () => string | null, rates: Rates): Router {
  const router = Router();
  router.use(compression());
  // An asset's name holds a hash of its content, so it can be kept for good.
  router.use("/assets", express.static(join(webDir, "assets"), { immutable: true, maxAge: "1y", fallthrough: false }));
  router.use(express.static(webDir, { index: false }));
  router.get("/{*page}", rates.asking, async (request, response) => {
    const tags = await previewTags(parts, request.path, publicUrl() ?? `${request.protocol}://${request.host}`);
    const page = await readFile(join(webDir, "index.html"), "utf8");
    response
      .set("Cache-Control", "no-cache")
      .type("html")
      .send(page.replace("</head>", () => `${tags}</head>`));
  });
  return router;
}
