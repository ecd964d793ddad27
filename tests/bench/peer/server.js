import { Server, SocketIO } from "boardgame.io/dist/cjs/server.js";
import { reportToParent } from "../server/probe.ts";
import { duelGame } from "./game.js";

const server = Server({
  games: [duelGame({ deltaState: process.argv[3] === "delta" })],
  origins: [],
  transport: new SocketIO({ socketOpts: { transports: ["websocket"] } }),
});
// It has no setting for the host, but hands `port` to Node's `listen` as it is.
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
reportToParent(appServer.address().port);
