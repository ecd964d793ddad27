import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { LIMITS } from "../common/limits.ts";
import { createTransport } from "./transport.ts";

test("a socket is pinged only once it has gone quiet, and is dropped after two pings with no answer", async () => {
  // With no room in its address, Colyseus answers any frame, and its timer to close the socket never fires here.
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "setTimeout"] });
  const timeouts = vi.spyOn(globalThis, "setTimeout").mockReturnValue(undefined);
  const server = createServer();
  onTestFinished(() => {
    timeouts.mockRestore();
    vi.useRealTimers();
    server.close();
  });
  createTransport(LIMITS, console).attachToServer(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const socket = new WebSocket(`ws://127.0.0.1:${server.address().port}`, { autoPong: false });
  const pinged = vi.fn();
  await once(socket.on("ping", pinged), "open");
  for (let round = 0; round < 4; round++) {
    socket.send("still here");
    await once(socket, "message");
    vi.advanceTimersByTime(10_000);
  }
  for (let ping = 0; ping < 2; ping++) {
    vi.advanceTimersByTime(10_000);
    await once(socket, "ping");
  }
  vi.advanceTimersByTime(10_000);
  await once(socket, "close");
  expect(pinged).toHaveBeenCalledTimes(2);
});
