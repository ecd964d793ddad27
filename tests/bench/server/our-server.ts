import { queryObjects } from "node:v8";
import { fairChance, memoryStore, startServer } from "@hvt/server";
import { SECRET } from "./duels.ts";
import { reportToParent } from "./probe.ts";

const [options, storage] = process.argv.slice(2);
const began = performance.now();
const { port, metricsPort } = await startServer({
  port: 0,
  host: "127.0.0.1",
  ...JSON.parse(options),
  rateLimit: false,
  store: storage === "memory" ? await memoryStore() : undefined,
  chance: (match) => fairChance({ ...match, secret: SECRET }),
});

/** It needs the `metrics` option. Timers are counted on the heap, since Node lists only those that keep it running. */
async function held() {
  const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  const Timeout = setTimeout(() => undefined).constructor;
  return { rooms: Number(/^hvt_rooms (\d+)/m.exec(metrics)[1]), timers: queryObjects(Timeout, { format: "count" }) };
}
reportToParent(port, performance.now() - began, { held });
