#!/usr/bin/env node
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { findNode, OLDEST_NODE } from "./find-node.js";

const bundle = new URL("../dist/main.mjs", import.meta.url);

if (!existsSync(bundle)) {
  console.error("HVT is not built yet. Run: npm run build");
  process.exit(1);
}

const node = findNode(OLDEST_NODE.toRun);

if (node === process.execPath) {
  await import(bundle.href);
} else {
  // The IPC channel closes if this process is killed outright, and the server then stops instead of holding its port.
  const stdio = ["inherit", "inherit", "inherit", "ipc"];
  const child = spawn(node, [fileURLToPath(bundle), ...process.argv.slice(2)], { stdio });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("exit", (code) => process.exit(code ?? 1));
}
