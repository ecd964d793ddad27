import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as peerClient from "../peer/client.js";
import * as ourClient from "./our-client.ts";

const ours = { entry: "our-server.ts", client: ourClient };
const peer = { entry: "../peer/server.js", client: peerClient };

export const CONTENDERS = {
  memory: { ...ours, title: "HVT, in memory" },
  durable: { ...ours, title: "HVT, SQLite on disk" },
  peer: { ...peer, title: "boardgame.io, in memory" },
  delta: { ...peer, title: "boardgame.io with `deltaState`" },
};

/** Starts a contender's server in a process of its own. With `BENCH_PROFILE`, it leaves a CPU profile in that folder. */
export async function start(name) {
  const { entry, client, title } = CONTENDERS[name];
  const dataDir = mkdtempSync(join(tmpdir(), "hvt-bench-"));
  const removeData = () => rmSync(dataDir, { recursive: true, force: true });
  const profiles = process.env.BENCH_PROFILE;
  const profiling = profiles ? ["--cpu-prof", `--cpu-prof-dir=${profiles}`, `--cpu-prof-name=${name}.cpuprofile`] : [];
  const child = fork(join(import.meta.dirname, entry), [dataDir, name], { execArgv: ["--expose-gc", ...profiling] });
  const died = () => {
    throw new Error(`The server of "${title}" stopped.`);
  };
  child.on("exit", died);
  process.on("exit", removeData);
  const [{ port }] = await once(child, "message");
  const ask = async (question) => {
    child.send(question);
    return (await once(child, "message"))[0];
  };
  return {
    name,
    title,
    openDuel: (duel) => client.openDuel(`http://127.0.0.1:${port}`, duel),
    usage: () => ask("usage"),
    memory: () => ask("memory"),
    async [Symbol.asyncDispose]() {
      child.off("exit", died).disconnect();
      await once(child, "exit");
      process.off("exit", removeData);
      removeData();
    },
  };
}
