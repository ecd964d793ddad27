import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inLanguage, noScriptText, type Preview } from "@hvt/text";
import compression from "compression";
import escapeHtml from "escape-html";
import express, { Router } from "express";
import type { Rates } from "./rates.ts";
import { languageOf } from "./requests.ts";

export interface SiteSettings {
  readonly webDir: string;
  readonly publicUrl: () => string | null;
  /** Gives a function, which is called in the reader's language. */
  readonly previewOf: (path: string) => Promise<() => Preview>;
}

/** The tags that a chat app unfolds a link with. */
function previewTags({ title, description }: Preview, origin: string): string {
  const tags = { type: "website", title, description, image: `${origin}/preview.jpg` };
  return [
    ...Object.entries(tags).map(([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`),
    '<meta name="twitter:card" content="summary_large_image" />',
  ].join("");
}

/** The built web client. Any other address gets its page too, and the page's own router takes over. */
export function site({ webDir, publicUrl, previewOf }: SiteSettings, rates: Rates): Router {
  const page = readFileSync(join(webDir, "index.html"), "utf8");
  const router = Router();
  router.use(compression());
  // An asset's name holds a hash of its content, so it can be kept for good.
  router.use("/assets", express.static(join(webDir, "assets"), { immutable: true, maxAge: "1y", fallthrough: false }));
  router.use(express.static(webDir, { index: false }));
  router.get("/{*page}", rates.asking, async (request, response) => {
    const [language, preview] = [languageOf(request), await previewOf(request.path)];
    const origin = publicUrl() ?? `${request.protocol}://${request.host}`;
    const html = await inLanguage(language, () =>
      page
        .replace('<html lang="en"', `<html lang="${language}"`)
        .replace("<noscript>", () => `<noscript>${escapeHtml(noScriptText())}`)
        .replace("</head>", () => `${previewTags(preview(), origin)}</head>`),
    );
    response.set("Cache-Control", "no-cache").vary("Accept-Language").type("html").send(html);
  });
  return router;
}
