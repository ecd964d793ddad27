import { subscribe } from "node:diagnostics_channel";
import { setTimeout as sleep } from "node:timers/promises";
import { watchStalls } from "./stalls.ts";

/** Runs inside a server under test: tells the parent its port, then answers for its own CPU, bytes and memory. */
export function reportToParent(port, startUpMs, ownQuestions) {
  const sockets = new Set();
  let closedBytes = 0;
  subscribe("net.server.socket", ({ socket }) => {
    sockets.add(socket);
    socket.once("close", () => {
      sockets.delete(socket);
      closedBytes += socket.bytesWritten;
    });
  });

  let stopWatching;
  const questions = {
    ...ownQuestions,
    watchStalls: () => Boolean((stopWatching = watchStalls())),
    stalls: () => stopWatching(),
    usage() {
      const { user, system } = process.cpuUsage();
      const bytes = sockets.values().reduce((sum, socket) => sum + socket.bytesWritten, closedBytes);
      return { cpuMs: (user + system) / 1000, bytes };
    },
    async memory() {
      // Finalizers free more after the first collection, and pages go back to the system in the background.
      for (let pass = 0; pass < 2; pass++) {
        globalThis.gc({ type: "major", execution: "sync", flavor: "last-resort" });
        await sleep(250);
      }
      const { rss, heapUsed, external } = process.memoryUsage();
      return { rss, live: heapUsed + external };
    },
  };
  process.on("message", async (question) => process.send(await questions[question]()));
  process.on("disconnect", () => process.exit());
  process.send({ port, startUpMs });
}
