import { fairChance, memoryStore, startServer } from "@hvt/server";
import { SECRET } from "./duels.ts";
import { reportToParent } from "./probe.ts";

const [options, storage] = process.argv.slice(2);
const began = performance.now();
const { port } = await startServer({
  port: 0,
  host: "127.0.0.1",
  ...JSON.parse(options),
  rateLimit: false,
  store: storage === "memory" ? await memoryStore() : undefined,
  chance: (match) => fairChance({ ...match, secret: SECRET }),
});
reportToParent(port, performance.now() - began);
