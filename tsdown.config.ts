import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { main: "apps/cli/src/main.ts", "bot-worker": "apps/server/src/bot-pool/worker.ts" },
  platform: "node",
  target: "node22",
  logLevel: "error",
  dts: false,
  deps: { alwaysBundle: [/./], onlyBundle: false },
});
