import { LocalDriver, LocalPresence, matchMaker, Protocol, Room } from "@colyseus/core";
import { logger } from "@colyseus/core/Logger";
import { RedisDriver } from "@colyseus/redis-driver";
import { Encoder, schema, StateView, t } from "@colyseus/schema";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import {
  disposeNow,
  dropEmptyPatches,
  patchFirst,
  ROOM_LISTINGS,
  routeColyseusLog,
  shrinkEncoderBuffer,
} from "./colyseus-internals.ts";

const State = schema({ open: t.uint8(), secret: t.uint8().view() }, "State");

beforeAll(async () => {
  await matchMaker.setup(new LocalPresence(), new LocalDriver());
  matchMaker.defineRoomType(
    "plain",
    class extends Room {
      state = new State();
    },
  );
  await matchMaker.accept();
});
afterAll(() => matchMaker.presence.shutdown());

async function plainRoom(...names) {
  const listing = await matchMaker.createRoom("plain", {});
  const room = matchMaker.getLocalRoomById(listing.roomId);
  const sent = [];
  // The state that Colyseus gives a client once it has joined is 1.
  const clients = names.map((name) => ({
    sessionId: name,
    state: 1,
    view: new StateView(),
    raw: (bytes) => sent.push([name, ...bytes]),
  }));
  room.clients.push(...clients);
  room.broadcastPatch();
  sent.length = 0;
  return { listing, room, clients, sent };
}

test("a private change reaches another client as an empty patch, unless those are dropped", async () => {
  const { room, clients, sent } = await plainRoom("owner", "told", "guarded");
  clients[0].view.add(room.state);
  dropEmptyPatches(clients[2]);
  room.state.secret = 7;
  room.broadcastPatch();
  expect(sent.filter(([name]) => name !== "owner")).toEqual([["told", Protocol.ROOM_STATE_PATCH]]);
});

test("those who are put first are patched first", async () => {
  const { room, sent } = await plainRoom("player", "spectator", "another");
  patchFirst(room, ({ sessionId }) => sessionId === "player");
  room.state.open = 1;
  room.broadcastPatch();
  expect(sent.map(([name]) => name)).toEqual(["player", "another", "spectator"]);
});

test("a room with an unused reservation can be disposed of at once", async () => {
  const { listing, room } = await plainRoom();
  const disposed = vi.fn();
  matchMaker.getHandler("plain").on("dispose", ({ roomId }) => disposed(roomId));
  await matchMaker.reserveSeatFor(listing, {});
  disposeNow(room);
  await expect.poll(() => disposed.mock.calls, { timeout: 5000 }).toContainEqual([listing.roomId]);
});

test("the Redis driver reads its listings from the hash that ours writes to", async () => {
  const hexists = vi.fn(async () => 1);
  await RedisDriver.prototype.has.call({ _client: { hexists } }, "room");
  expect(hexists).toHaveBeenCalledWith(ROOM_LISTINGS, "room");
});

test("a new encoder takes the smaller buffer", () => {
  shrinkEncoderBuffer();
  expect(new Encoder(new State()).sharedBuffer).toHaveLength(4096);
});

test("what Colyseus prints reaches our log without its text", () => {
  const warn = vi.fn();
  routeColyseusLog({ warn });
  logger.error(new Error("a hidden card").stack);
  expect([warn.mock.calls.length, JSON.stringify(warn.mock.calls).includes("hidden card")]).toEqual([1, false]);
});
