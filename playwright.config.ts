import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tests/support/browser-path.ts";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findBrowser(),
      // hvt.test is loopback under another name, and so not a secure context.
      args: ["--host-resolver-rules=MAP hvt.test 127.0.0.1", "--no-proxy-server", "--disable-quic"],
    },
  },
});
