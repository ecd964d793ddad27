// This file has to run on Node 20.
import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The server needs node:sqlite, and the bundler needs a little more. */
export const OLDEST_NODE = { toRun: "24", toBuild: "24.11" };

const PINNED = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).config.node;

/** The npm package that holds Node for this kind of machine, and the program in it. */
export function nodePackage() {
  const { platform, arch } = process;
  if (platform === "win32") return { name: `node-win-${arch}`, program: "bin/node.exe" };
  const prefix = platform === "darwin" && arch === "arm64" ? "node-bin" : "node";
  return { name: `${prefix}-${platform}-${arch}`, program: "bin/node" };
}

function giveUp(oldest, reason) {
  console.error(
    `HVT needs Node ${oldest} or later, and this is Node ${process.versions.node}. ${reason} Install a newer Node from https://nodejs.org, and try again.`,
  );
  process.exit(1);
}

// As a dependency, this package would put its `node` ahead of the machine's own, even where it cannot run.
function fetchNode(name, folder) {
  console.error(`Fetching Node ${PINNED} for HVT. This happens once.`);
  mkdirSync(join(folder, ".."), { recursive: true });
  const scratch = mkdtempSync(`${folder}-`);
  try {
    const flags = "--prefix . --global=false --no-save --no-audit --no-fund";
    execSync(`npm install ${flags} ${name}@${PINNED}`, { cwd: scratch, stdio: "pipe" });
    // Another `hvt` may have been fetching it at the same time.
    if (!existsSync(folder)) renameSync(join(scratch, "node_modules", name), folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The path of the running Node if it is new enough, or else of a fetched one. With neither, it says why and exits. */
export function findNode(oldest) {
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) >= 0) return process.execPath;
  const { name, program } = nodePackage();
  const folder = join(ROOT, "node_modules", `.node-${PINNED}`);
  try {
    if (!existsSync(folder)) fetchNode(name, folder);
  } catch (error) {
    const code = error.code ?? /code (\w+)/.exec(error.stderr)?.[1] ?? "npm failed";
    giveUp(oldest, `Node ${PINNED} could not be fetched (${code}).`);
  }
  const node = join(folder, program);
  if (spawnSync(node, ["--version"]).status !== 0)
    giveUp(oldest, `The Node ${PINNED} that was fetched does not run here.`);
  return node;
}
