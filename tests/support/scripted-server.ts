// A real server in a process of its own, with scripted dice handed to its constructor.
import { join } from "node:path";
import { fairChance, startServer } from "@hvt/server";
import { scriptedChance } from "./script.ts";
import { handWoundTime, hurriedBots } from "./time.ts";

const { port, dataDir, script } = JSON.parse(process.argv[2]);
const wound = script.wound && handWoundTime();
const server = await startServer({
  port,
  dataDir,
  host: "127.0.0.1",
  webDir: join(import.meta.dirname, "../../dist/web"),
  chance: script.fair ? fairChance : scriptedChance(script),
  time: wound,
  pushStandIn: script.pushStandIn,
  databaseUrl: script.databaseUrl,
  cluster: script.cluster,
  ...(script.hurried && hurriedBots()),
});
if (wound) process.on("message", (milliseconds) => void wound.pass(milliseconds).then(() => process.send("passed")));
console.log(`HVT is running at http://127.0.0.1:${server.port}`);
