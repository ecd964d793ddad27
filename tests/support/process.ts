import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const HVT = join(import.meta.dirname, "../../bin/hvt.js");
const SCRIPTED = join(import.meta.dirname, "scripted-server.ts");
/** The tests start some hundreds of servers, which need not each compile the same code. */
const COMPILE_CACHE = join(import.meta.dirname, "../../node_modules/.cache/compiled");

/** The environment without the settings that a developer's shell might hold. */
export function cleanEnvironment(settings = {}) {
  const ours =
    /^(PORT|HOST|DATA_DIR|DATABASE_URL|REDIS_URL|PUBLIC_URL|PUBLIC_ADDRESS|TRUST_PROXY|METRICS_.*|KEEP_DAYS|LOG_LEVEL)$/;
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ours.test(name)));
  return { ...inherited, NODE_COMPILE_CACHE: COMPILE_CACHE, ...settings };
}

export function hvt(args, env = {}) {
  return spawnSync(process.execPath, [HVT, ...args], { encoding: "utf8", env: cleanEnvironment(env), timeout: 50_000 });
}

export function tempDir() {
  return mkdtempSync(join(tmpdir(), "hvt-test-"));
}

/** `hvt serve` itself, or with a `script`, the same server under scripted dice. It restarts on its own port and data. */
export class ServerProcess {
  dataDir = tempDir();
  port = 0;
  url = "";
  output = "";

  constructor({ script, env = {}, flags = [] } = {}) {
    Object.assign(this, { script, env, flags });
  }

  async start() {
    const { port, dataDir, script } = this;
    const args = script
      ? [SCRIPTED, JSON.stringify({ port, dataDir, script })]
      : [HVT, "serve", "--port", String(port), "--data", dataDir, ...this.flags];
    const stdio = ["pipe", "pipe", "pipe", ...(script?.wound ? ["ipc"] : [])];
    this.child = spawn(process.execPath, args, { env: cleanEnvironment(this.env), stdio });
    this.exited = once(this.child, "exit");
    this.child.stderr.on("data", (chunk) => (this.output += chunk));
    this.url = await new Promise((resolve, reject) => {
      this.child.stdout.on("data", (chunk) => {
        this.output += chunk;
        const address = /running at (\S+)/.exec(String(chunk));
        if (address) resolve(address[1]);
      });
      void this.exited.then(() => reject(new Error(`The server stopped:\n${this.output}`)));
    });
    this.port = Number(new URL(this.url).port);
    return this;
  }

  /** With `wound` in its script, the server's time moves only by this. */
  async pass(milliseconds) {
    this.child.send(milliseconds);
    await once(this.child, "message");
  }

  async kill(signal = "SIGKILL") {
    this.child.kill(signal);
    const [code] = await this.exited;
    return code;
  }

  async restart() {
    await this.kill();
    await this.start();
  }

  async dispose() {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
