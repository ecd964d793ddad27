import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Postgres } from "../../support/services.ts";
import * as peerClient from "../peer/client.js";
import * as floorClient from "./floor-client.ts";
import * as ourClient from "./our-client.ts";

const ours = { entry: "our-server.ts", client: ourClient };
const peer = { entry: "../peer/server.js", client: peerClient };

export const CONTENDERS = {
  memory: { ...ours, title: "HVT, in memory" },
  durable: { ...ours, title: "HVT, SQLite on disk" },
  peer: { ...peer, title: "boardgame.io, in memory" },
  floor: { entry: "floor-server.ts", client: floorClient, title: "A bare WebSocket, no store" },
  delta: { ...peer, title: "boardgame.io with `deltaState`" },
};

/** A folder that is removed when it is disposed of, or when the run ends. */
export function dataFolder() {
  const path = mkdtempSync(join(tmpdir(), "hvt-bench-"));
  const remove = () => rmSync(path, { recursive: true, force: true });
  process.on("exit", remove);
  return {
    path,
    [Symbol.dispose]() {
      process.off("exit", remove);
      remove();
    },
  };
}

/** A PostgreSQL that is stopped and removed when it is disposed of, or when the run ends. */
export async function startPostgres() {
  const database = new Postgres();
  const abandon = () => {
    database.child?.kill(database.stopSignal);
    rmSync(database.dir, { recursive: true, force: true, maxRetries: 5 });
  };
  process.on("exit", abandon);
  await database.start();
  return {
    database,
    async [Symbol.asyncDispose]() {
      await database.dispose();
      process.off("exit", abandon);
    },
  };
}

/**
 * Starts a contender's server in a process of its own. Ours takes `options` for `startServer`.
 * With `BENCH_PROFILE`, it leaves a CPU profile in that folder.
 */
export async function start(name, options = {}) {
  const { entry, client, title } = CONTENDERS[name];
  const data = dataFolder();
  const profiles = process.env.BENCH_PROFILE;
  const profiling = profiles ? ["--cpu-prof", `--cpu-prof-dir=${profiles}`, `--cpu-prof-name=${name}.cpuprofile`] : [];
  const child = fork(join(import.meta.dirname, entry), [JSON.stringify({ dataDir: data.path, ...options }), name], {
    execArgv: ["--expose-gc", ...profiling],
  });
  const died = () => {
    throw new Error(`The server of "${title}" stopped.`);
  };
  child.on("exit", died);
  const [{ port, startUpMs }] = await once(child, "message");
  const url = `http://127.0.0.1:${port}`;
  const ask = async (question) => {
    child.send(question);
    return (await once(child, "message"))[0];
  };
  return {
    name,
    title,
    url,
    startUpMs,
    openDuel: (duel) => client.openDuel(url, duel),
    usage: () => ask("usage"),
    held: () => ask("held"),
    memory: () => ask("memory"),
    watchStalls: () => ask("watchStalls").then(() => () => ask("stalls")),
    async [Symbol.asyncDispose]() {
      child.off("exit", died).disconnect();
      await once(child, "exit");
      data[Symbol.dispose]();
    },
  };
}
