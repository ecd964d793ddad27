import { dynamicImportVarsPlugin, importGlobPlugin } from "rolldown/experimental";
import { defineConfig, type UserConfig } from "tsdown";

const BUNDLED = {
  platform: "node",
  logLevel: "error",
  deps: { alwaysBundle: [/./], onlyBundle: false },
} satisfies UserConfig;

export default defineConfig([
  {
    ...BUNDLED,
    entry: {
      main: "apps/cli/src/main.ts",
      "bot-worker": "apps/server/src/bot-pool/worker.ts",
      "arena-worker": "apps/cli/src/arena/worker.ts",
    },
    target: "node22",
    // They bundle the languages, which are imported by name.
    plugins: [dynamicImportVarsPlugin({ include: [/catalogue\.ts$/] }), importGlobPlugin()],
    dts: false,
  },
  // What the package exports. It runs on the user's own Node.
  {
    ...BUNDLED,
    entry: {
      rules: "packages/rules/src/index.ts",
      solver: "packages/solver/src/index.ts",
      client: "packages/client/src/index.ts",
    },
    outDir: "dist/lib",
    target: "node20",
    // The types take seconds, and a checkout has the source, so only bin/prepare.js asks for them.
    dts: process.env.HVT_BUILD_TYPES === "1" && { tsconfig: "tsconfig.lib.json", tsc: { eager: true } },
  },
]);
