// Real PostgreSQL, Redis and nginx, each on a free loopback port and in a folder of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { Client } from "pg";
import { tempDir } from "./process.ts";

const DEPLOY = join(import.meta.dirname, "../../deploy");
/** Where .ci/run puts the programs that Debian lacks. */
const TOOLS = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "hvt/tools/bin");
export const PASSWORD = "only-for-this-test";

export function program(name) {
  // Debian keeps PostgreSQL's and nginx's programs off a user's PATH.
  const folders = [
    TOOLS,
    ...globSync("/usr/lib/postgresql/*/bin").sort().reverse(),
    ...process.env.PATH.split(delimiter),
    "/usr/sbin",
  ];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (path) return path;
  throw new Error(`These tests need ${name}, which is not installed. .ci/run installs all that they need.`);
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The first result of `attempt` that does not throw. */
export async function eventually(attempt, timeout = 60_000) {
  for (const end = Date.now() + timeout; ; await setTimeout(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

class Service {
  dir = tempDir();
  output = "";

  async start() {
    this.port ??= await freePort();
    const [name, ...args] = this.command();
    this.child = spawn(program(name), args, { cwd: this.dir, ...this.user });
    this.exited = once(this.child, "exit");
    for (const stream of [this.child.stdout, this.child.stderr]) stream.on("data", (chunk) => (this.output += chunk));
    try {
      await eventually(() => this.child.exitCode ?? this.ping());
      if (this.child.exitCode !== null) throw new Error(`It exited with ${this.child.exitCode}.`);
    } catch (cause) {
      await this.dispose();
      throw new Error(`${name} did not start:\n${this.output}`, { cause });
    }
    return this;
  }

  // Not Vitest's `waitFor`: the benchmark starts services too, outside any test.
  async #answers(giveUp = AbortSignal.timeout(60_000)) {
    try {
      await this.ping();
    } catch (error) {
      if (giveUp.aborted) throw error;
      await sleep(50);
      await this.#answers(giveUp);
    }
  }

  async stop(signal = this.stopSignal) {
    this.child.kill(signal);
    await this.exited;
  }

  async dispose() {
    await this.stop();
    rmSync(this.dir, { recursive: true, force: true });
  }
}

const idOfNobody = (flag) => Number(execFileSync("id", [flag, "nobody"]));

export class Postgres extends Service {
  /** An immediate stop, which is a crash as far as its data goes. */
  stopSignal = "SIGQUIT";
  /** It refuses to run as root. */
  user = process.getuid() === 0 ? { uid: idOfNobody("-u"), gid: idOfNobody("-g") } : {};
  #databases = 0;

  constructor() {
    super();
    if (this.user.uid) chownSync(this.dir, this.user.uid, this.user.gid);
    const flags = ["-D", "data", "-U", "hvt", "-A", "trust", "-E", "UTF8", "--locale", "C", "--no-sync"];
    execFileSync(program("initdb"), flags, { cwd: this.dir, ...this.user });
  }

  command() {
    return ["postgres", "-D", "data", "-h", "127.0.0.1", "-p", String(this.port), "-k", ""];
  }

  url(database = "postgres") {
    return `postgres://hvt:${PASSWORD}@127.0.0.1:${this.port}/${database}`;
  }

  ping() {
    return query(this.url(), "select 1");
  }

  async newDatabase() {
    const name = `hvt_${++this.#databases}`;
    await query(this.url(), `create database ${name}`);
    return this.url(name);
  }
}

export async function query(url, sql, values) {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

export class RedisServer extends Service {
  stopSignal = "SIGKILL";

  command() {
    return [
      "redis-server",
      "--bind",
      "127.0.0.1",
      "--port",
      String(this.port),
      "--save",
      "",
      "--requirepass",
      PASSWORD,
    ];
  }

  get url() {
    return `redis://:${PASSWORD}@127.0.0.1:${this.port}`;
  }

  ping() {
    return this.call("ping");
  }

  async call(...command) {
    const redis = new Redis(this.url, { retryStrategy: null }).on("error", () => undefined);
    try {
      return await redis.call(...command);
    } finally {
      redis.disconnect();
    }
  }
}

/** The files in deploy/, with the template filled in as the nginx image fills it. */
export class Nginx extends Service {
  stopSignal = "SIGTERM";

  /** A game with a `host` is looked up through `nameServer`. With none, nothing is looked up. */
  constructor(games, nameServer) {
    super();
    Object.assign(this, { games, nameServer });
  }

  command() {
    const places = [this, this.nameServer ?? this, ...this.games];
    const [HVT_LISTEN, HVT_RESOLVER, HVT_GAME_1, HVT_GAME_2] = places.map(
      ({ host = "127.0.0.1", port }) => `${host}:${port}`,
    );
    const variables = { HVT_LISTEN, HVT_RESOLVER, HVT_GAME_1, HVT_GAME_2 };
    const site = readFileSync(join(DEPLOY, "site.conf.template"), "utf8").replace(
      /\$\{(\w+)\}/g,
      (_, name) => variables[name],
    );
    // A packaged build would keep its scratch files where only root may write.
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};\n`);
    mkdirSync(join(this.dir, "conf.d"), { recursive: true });
    writeFileSync(join(this.dir, "conf.d/default.conf"), scratch.join("") + site);
    // One worker, and Docker's limit on open files, so that a test meets that limit on any machine.
    const main = readFileSync(join(DEPLOY, "nginx.conf"), "utf8").replace(
      "worker_processes auto",
      "worker_processes 1",
    );
    writeFileSync(join(this.dir, "nginx.conf"), main);
    // Started by root, it looks for a group named nobody, which Debian lacks.
    const user = process.getuid() === 0 ? `user nobody ${String(execFileSync("id", ["-gn", "nobody"])).trim()};` : "";
    const flags = ["-p", this.dir, "-c", "nginx.conf", "-e", "stderr", "-g", `daemon off; pid nginx.pid; ${user}`];
    return ["sh", "-c", 'ulimit -Sn 1024 && exec "$@"', "sh", program("nginx"), ...flags];
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  ping() {
    return fetch(`${this.url}/healthz`);
  }
}
