import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { afterAll, onTestFinished } from "vitest";
import { nodePackage } from "../../bin/find-node.js";
import { cleanEnvironment, tempDir } from "../support/process.ts";

const CHECKOUT = join(import.meta.dirname, "../..");
const SET_BY_TOOLS =
  /^(npm_(package|lifecycle)_.*|npm_config_(local_prefix|user_agent)|npm_(node_)?execpath|NODE(_ENV|_PATH)?|GIT_(DIR|.*_FILE))$/;

const scratch = tempDir();
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

let folders = 0;

function emptyProject() {
  const path = join(scratch, String(++folders));
  mkdirSync(path);
  writeFileSync(join(path, "package.json"), "{}");
  return path;
}

/** A user's shell. `npm run` puts the checkout's own Node first on the path, and a user has none of that. */
class Machine {
  env = {
    ...Object.fromEntries(Object.entries(cleanEnvironment()).filter(([name]) => !SET_BY_TOOLS.test(name))),
    PATH: process.env.PATH.split(delimiter)
      .filter((folder) => !folder.endsWith(join("node_modules", ".bin")))
      .join(delimiter),
  };

  /** Makes these programs the machine's `node` and `npm`. */
  with(node, npm) {
    const bin = emptyProject();
    symlinkSync(node, join(bin, "node"));
    for (const name of ["npm", "npx"]) symlinkSync(join(npm, `bin/${name}-cli.js`), join(bin, name));
    this.env.PATH = bin + delimiter + this.env.PATH;
    return this;
  }

  async run(cwd, command, ...args) {
    return (await promisify(execFile)(command, args, { cwd, env: this.env })).stdout.trim();
  }

  /** The working tree as a repository of its own, so that neither a detached HEAD nor an old build can matter. */
  async freshRepository() {
    const repository = emptyProject();
    const listing = await this.run(CHECKOUT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
    for (const file of listing.split("\0")) {
      if (file && existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(repository, file));
    }
    const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
    await this.run(repository, "git", "init");
    await this.run(repository, "git", "add", ".");
    await this.run(repository, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "-qm", "Copy");
    return repository;
  }

  /** An empty project after `npm install` with these arguments. */
  async install(...args) {
    const project = emptyProject();
    await this.run(project, "npm", "install", "--no-audit", "--no-fund", ...args);
    return project;
  }

  async serve(project, ...flags) {
    const hvt = join(project, "node_modules/.bin/hvt");
    const child = spawn(hvt, ["serve", "--port", "0", ...flags], { cwd: project, env: this.env });
    const closed = once(child, "close");
    let log = "";
    child.stderr.on("data", (chunk) => (log += chunk));
    const stop = async () => {
      child.kill("SIGTERM");
      const [status] = await closed;
      return { status, log };
    };
    onTestFinished(stop);
    for await (const line of createInterface(child.stdout)) {
      const url = /running at (\S+)/.exec(line)?.[1];
      if (url) return { url, stop };
    }
    throw new Error(`The installed server stopped before it was running:\n${(await stop()).log}`);
  }
}

/** Machines by name. npm 12 needs Node 22 at least, and runs none of a dependency's scripts. */
export async function userMachines() {
  const { name, program } = nodePackage();
  const tools = { node20: `${name}@20.20.2`, node22: `${name}@22.22.2`, npm11: "npm@11.19.1", npm12: "npm@12.2.3" };
  const aliases = Object.entries(tools).map(([alias, tool]) => `${alias}@npm:${tool}`);
  const folder = join(await new Machine().install("--no-bin-links", "--prefer-offline", ...aliases), "node_modules");
  const machine = (node, npm) => new Machine().with(node, join(folder, npm));
  return {
    "npm 11 and Node 20": machine(join(folder, "node20", program), "npm11"),
    "npm 12 and Node 22": machine(join(folder, "node22", program), "npm12"),
    "npm 12 and Node 24": machine(process.execPath, "npm12"),
  };
}
