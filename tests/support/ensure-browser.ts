import { spawnSync } from "node:child_process";
import { findBrowser } from "./browser-path.ts";

if (!findBrowser()) {
  console.log("No Chromium or Chrome was found, so Playwright is fetching its own.");
  spawnSync("playwright install chromium", { stdio: "inherit", shell: true });
}

if (!findBrowser()) {
  console.error(`The browser tests need Chromium, and none could be found or fetched. Do one of these, then run npm test again:
  Debian:    sudo apt-get install chromium
  Anywhere:  npx playwright install --with-deps chromium
  Or set CHROMIUM_PATH to the full path of a Chrome or Chromium program.`);
  process.exit(1);
}
