import { join } from "node:path";
import compression from "compression";
import express, { Router } from "express";

/** The built web client. Any other address gets its page too, and the page's own router takes over. */
export function site(webDir: string): Router {
  const router = Router();
  router.use(compression());
  // An asset's name holds a hash of its content, so it can be kept for good.
  router.use("/assets", express.static(join(webDir, "assets"), { immutable: true, maxAge: "1y", fallthrough: false }));
  router.use(express.static(webDir, { index: false }));
  router.get("/{*page}", (_request, response) => {
    response.set("Cache-Control", "no-cache").sendFile("index.html", { root: webDir });
  });
  return router;
}
