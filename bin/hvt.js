#!/usr/bin/env node
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const bundle = new URL("../dist/main.mjs", import.meta.url);

if (!existsSync(bundle)) {
  console.error("HVT is not built yet. Run: npm run build");
  process.exit(1);
}

if (Number.parseInt(process.versions.node) >= 24) {
  await import(bundle.href);
} else {
  // The server needs node:sqlite, so an older Node hands over to the one that is installed as a dependency.
  const require = createRequire(import.meta.url);
  const manifest = require.resolve("node/package.json");
  const node = join(dirname(manifest), require(manifest).bin.node);
  // The IPC channel closes if this process is killed outright, and the server then stops instead of holding its port.
  const stdio = ["inherit", "inherit", "inherit", "ipc"];
  const child = spawn(node, [fileURLToPath(bundle), ...process.argv.slice(2)], { stdio });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("exit", (code) => process.exit(code ?? 1));
}
