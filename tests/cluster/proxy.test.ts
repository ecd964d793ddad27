// The files in deploy/, in front of stand-ins that say what reached them.
import { once } from "node:events";
import { createServer, get } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { started } from "../support/cluster.ts";
import { startNameServer } from "../support/name-server.ts";
import { freePort, Nginx } from "../support/services.ts";

async function standIn(address, port = 0) {
  const server = createServer(({ url, headers }, response) => response.end(JSON.stringify({ address, url, headers })));
  const sockets = new WebSocketServer({ server });
  await once(server.listen(port, address), "listening");
  onTestFinished(() => {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
  });
  return { port: server.address().port, sockets };
}

async function ask(proxy, path, headers) {
  const [response] = await once(get(proxy.url + path, { headers }), "response");
  return json(response);
}

test("nginx starts while the games are down, and follows one to each new address", async () => {
  const names = await startNameServer();
  const port = await freePort();
  const games = ["game-1", "game-2"].map((host) => ({ host, port }));
  const proxy = await started(new Nginx(games, names));
  expect((await ask(proxy, "/api/site")).error).toMatch(/not answering/);

  for (const address of ["127.0.0.2", "127.0.0.3"]) {
    await standIn(address, port);
    names.addresses.set("game-2", address);
    for (const url of ["/api/site", "/game-2/room?id=1"])
      await expect.poll(() => ask(proxy, url)).toMatchObject({ address, url });
  }
  expect((await ask(proxy, "/game-1/room")).error).toMatch(/not answering/);
});

test("nginx holds more sockets than Docker's limit on open files", async () => {
  const game = await standIn("127.0.0.1");
  const proxy = await started(new Nginx([game, game]));
  for (let count = 0; count < 1500; count++) {
    const socket = new WebSocket(`ws://127.0.0.1:${proxy.port}/game-1/`, { handshakeTimeout: 10_000 });
    await once(socket, "open");
  }
  expect(game.sockets.clients.size).toBe(1500);
});

test("an offer to upgrade to HTTP/2 is passed on as an ordinary request", async () => {
  const game = await standIn("127.0.0.1");
  const proxy = await started(new Nginx([game, game]));
  const { headers } = await ask(proxy, "/api/site", { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c" });
  expect([headers.upgrade, headers.connection]).toEqual([undefined, "close"]);
});
