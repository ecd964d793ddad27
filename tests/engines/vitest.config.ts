import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { dir: import.meta.dirname, testTimeout: 240_000, expect: { poll: { timeout: 30_000, interval: 50 } } },
});
