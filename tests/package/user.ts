import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { cleanEnvironment, tempDir } from "../support/process.ts";

const CHECKOUT = join(import.meta.dirname, "../..");
const SET_BY_TOOLS =
  /^(npm_(package|lifecycle)_.*|npm_config_(local_prefix|user_agent)|NODE(_ENV|_PATH)?|GIT_(DIR|.*_FILE))$/;

/** A user's shell. `npm run` puts the checkout's own Node first on the path, and a user has none of that. */
const env = {
  ...Object.fromEntries(Object.entries(cleanEnvironment()).filter(([name]) => !SET_BY_TOOLS.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith(join("node_modules", ".bin")))
    .join(delimiter),
};

export async function run(cwd, command, ...args) {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();
}

function folder() {
  const path = tempDir();
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** The working tree as a repository of its own, so that neither a detached HEAD nor an old build can matter. */
export async function freshRepository() {
  const repository = folder();
  const listing = await run(CHECKOUT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of listing.split("\0")) {
    if (file && existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(repository, file));
  }
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  await run(repository, "git", "init");
  await run(repository, "git", "add", ".");
  await run(repository, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "-qm", "Copy");
  return repository;
}

/** An empty project with the package installed in it. */
export async function install(source) {
  const project = folder();
  writeFileSync(join(project, "package.json"), "{}");
  await run(project, "npm", "install", "--no-audit", "--no-fund", source);
  return project;
}

export async function serve(project) {
  const hvt = join(project, "node_modules/.bin/hvt");
  const child = spawn(hvt, ["serve", "--port", "0"], { cwd: project, env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill("SIGTERM");
    return (await exited)[0];
  };
  onTestFinished(stop);
  for await (const line of createInterface(child.stdout)) {
    const url = /running at (\S+)/.exec(line)?.[1];
    if (url) return { url, stop };
  }
  throw new Error("The installed server stopped before it was running.");
}
