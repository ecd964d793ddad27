// Finds a Node now, so that `hvt` starts without the network. Where npm skips this script, `hvt` does it when first run.
import { copyFileSync, existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { findNode, OLDEST_NODE, ROOT } from "./find-node.js";

const inCheckout = existsSync(join(ROOT, "pnpm-workspace.yaml"));
const node = findNode(inCheckout ? OLDEST_NODE.toBuild : OLDEST_NODE.toRun);
const windows = process.platform === "win32";
const bin = join(ROOT, "node_modules", ".bin");
const link = join(bin, windows ? "node.exe" : "node");

// In a checkout, the build, the tests and `npx node` all take their Node from this folder.
if (inCheckout && node !== link) {
  mkdirSync(bin, { recursive: true });
  rmSync(link, { force: true });
  // Windows lets only an administrator make a symbolic link.
  (windows ? copyFileSync : symlinkSync)(node, link);
}
