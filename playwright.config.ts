import { defineConfig } from "@playwright/test";
import { findBrowser, findLightBrowser } from "./tests/support/browser-path.ts";

const AUDIT = "everyone.spec.ts";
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
    { name: "light", grepInvert: /@whole-browser/, testIgnore: AUDIT },
    { name: "whole", grep: /@whole-browser/, use: launching(findBrowser()) },
    { name: "audit", testMatch: AUDIT },
  ],
});
