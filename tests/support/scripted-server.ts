// A real server in a process of its own, with scripted dice handed to its constructor.
import { join } from "node:path";
import { startServer } from "@hvt/server";
import { scriptedChance } from "./script.ts";

const { port, dataDir, script, publicUrl = null } = JSON.parse(process.argv[2]);
const server = await startServer({
  port,
  dataDir,
  host: "127.0.0.1",
  webDir: join(import.meta.dirname, "../../dist/web"),
  chance: scriptedChance(script),
  publicUrl: () => publicUrl,
});
console.log(`HVT is running at http://127.0.0.1:${server.port}`);
