import { once } from "node:events";
import { fold, parseRecord, readRecord, redact } from "@hvt/rules";
import { randomMatch, seededRandom } from "@hvt/rules/testing";
import { refusalText } from "@hvt/text";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { fuzzRoutes, runs, SENTENCE, spoiled } from "../support/fuzz.ts";
import { rawSocket } from "../support/raw-socket.ts";
import { ORDER, RAMPART } from "../support/script.ts";
import { arrange, deploy, duel, serverProcess, TARGET, variable } from "../support/table.ts";

vi.setConfig({ testTimeout: 240_000 });

const server = () => serverProcess({ flags: ["--no-rate-limit"] });

test("no HTTP body or address gets anything but an answer or a sentence", async () => {
  await fuzzRoutes((await server()).api);
});

test("no room message gets anything but an answer or a sentence, and a refused one changes nothing", async () => {
  const { api } = await server();
  const table = await duel(api);
  const good = [
    ...[TARGET, arrange(), variable(), deploy(RAMPART)].map((step) => ["move", { at: 2, step }]),
    ["say", { text: "Hello" }],
    ["say", { phrase: "gg" }],
    ["suggest", { at: 2, operator: RAMPART }],
    ["allow-text", { allow: true }],
    ["give-time", {}],
    ["chat-history", {}],
  ];
  const messages = fc.oneof(...good.map(([type, message]) => fc.tuple(fc.constant(type), spoiled(message))));
  const property = fc.asyncProperty(fc.constantFrom("hvt", "operators"), messages, async (side, [type, message]) => {
    const before = (await api.record(table.id)).steps;
    const answer = await table[side].request(type, message);
    if (answer.ok) return;
    expect(answer.error).toMatch(SENTENCE);
    expect(answer.error).not.toMatch(/could not handle|connection dropped|offline/);
    expect((await api.record(table.id)).steps).toEqual(before);
  });
  await fc.assert(property, runs(500));
});

test("no frame ends the process, harms the table or gets into the log", async () => {
  const { api, server: process } = await server();
  const table = await duel(api);
  const text = (value) => [0xd9, value.length, ...Buffer.from(value)];
  const types = fc.constantFrom("move", "say", "constructor", "__proto__", "x".repeat(200), "").map(text);
  const bytes = fc.array(fc.nat(255), { maxLength: 12 });
  const frames = fc
    .tuple(
      fc.integer({ min: 9, max: 24 }),
      fc.constantFrom([], [1]),
      fc.oneof(types, bytes),
      fc.constantFrom([], text(ORDER[0])),
      bytes,
    )
    .map((parts) => Uint8Array.from(parts.flat()));
  let socket;
  const property = fc.asyncProperty(frames, async (frame) => {
    if (socket?.readyState !== WebSocket.OPEN) socket = await rawSocket(api, table.id, table.tokens.hvt);
    socket.send(frame);
    socket.ping();
    const heard = new AbortController();
    await Promise.race(["pong", "close"].map((event) => once(socket, event, heard)));
    heard.abort();
  });
  const unknownAndLong = Uint8Array.of(13, ...text("x".repeat(200)));
  await fc.assert(property, { ...runs(1000), examples: [[unknownAndLong]], endOnFailure: true });
  await table.play(TARGET);
  await expect.poll(() => process.output.includes("could not be read")).toBe(true);
  for (const line of process.output.split("\n").slice(2, -1)) expect(JSON.parse(line)).toHaveProperty("msg");
  expect(process.output).not.toMatch(new RegExp(`unheard|${ORDER[0]}`));
});

test("the record parser refuses in a sentence, or accepts what folds", async () => {
  const records = ["solo", "coop", "duel"]
    .map((mode, seed) => randomMatch({ mode, difficulty: "medium" }, seededRandom(seed)))
    .flatMap((record) => [record, redact({ ...record, steps: record.steps.slice(0, 9) }, "spectator")]);
  const outcomes = new Set();
  const check = (result) => {
    outcomes.add(result.ok);
    if (result.ok) fold(result.value);
    else expect(refusalText(result)).toMatch(SENTENCE);
  };
  await fc.assert(
    fc.property(fc.oneof(...records.map(spoiled)), (input) => check(parseRecord(input))),
    runs(3000),
  );
  const files = fc.constantFrom(...records.map((record) => Buffer.from(JSON.stringify(record))));
  await fc.assert(
    fc.property(files, fc.nat(), fc.nat(20), fc.uint8Array({ maxLength: 4 }), (file, place, cut, added) => {
      const at = place % file.length;
      check(readRecord(Buffer.concat([file.subarray(0, at), added, file.subarray(at + cut)])));
    }),
    runs(2000),
  );
  expect(outcomes.size).toBe(2);
});
