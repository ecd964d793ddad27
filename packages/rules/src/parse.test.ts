import { expect, test } from "vitest";
import { z } from "zod";
import { parse, parseRecord } from "./index.ts";

const RECORD = { format: 1, mode: "solo", difficulty: "easy", steps: [] };
const HEX = "0".repeat(64);

test.each([
  ["players", (players) => ({ players }), undefined],
  ["proof.seeds", (seeds) => ({ proof: { commitment: HEX, secret: HEX, seeds } }), "wrong-field"],
  ["steps", (steps) => ({ steps }), "illegal-step"],
  ["a team", (cards) => ({ steps: [{ type: "team", cards }] }), "illegal-step"],
  ["a draw", (cards) => ({ steps: [{ type: "draw", cards }] }), "illegal-step"],
])("a long list of bad items in %s is read no further than the first", (_, fields, kind) => {
  const read = new Set();
  const list = new Proxy(Array(1000).fill(0), {
    get(items, key) {
      if (/^\d+$/.test(String(key))) read.add(key);
      return items[key];
    },
  });
  expect(parseRecord({ ...RECORD, ...fields(list) }).kind).toBe(kind);
  expect([...read]).toEqual(["0"]);
});

test("a shape that gives no reason of its own still refuses with one", () => {
  expect(parse(z.string(), 1)).toEqual({ ok: false, kind: "invalid-input" });
});
