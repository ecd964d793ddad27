import { defineConfig } from "@playwright/test";
import { findBrowser, findLightBrowser } from "./tests/support/browser-path.ts";

/** The main job: duels, invites and spectators. `npm test` runs these, and `npm run test:site` runs the others. */
const CORE = /\/(connection|duel|invites|released|seats|secrets|site)\.spec\.ts$/;
const AUDIT = "everyone.spec.ts";
const WHOLE = /@whole-browser/;
// hvt.test is loopback under another name, and so not a secure context.
const args = ["--host-resolver-rules=MAP hvt.test 127.0.0.1", "--no-proxy-server", "--disable-quic"];
const launching = (executablePath) => ({ launchOptions: { executablePath, args } });

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { actionTimeout: 20_000, ...launching(findLightBrowser()) },
  projects: [
    { name: "core", testMatch: CORE, grepInvert: WHOLE },
    { name: "audit", testMatch: AUDIT },
    { name: "whole", grep: WHOLE, use: launching(findBrowser()) },
    { name: "rest", testIgnore: [CORE, AUDIT], grepInvert: WHOLE },
  ],
});
