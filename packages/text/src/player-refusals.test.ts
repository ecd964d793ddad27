import { expect, test } from "vitest";
import { playerRefusalText } from "./player-refusals.ts";
import { wireRefusal } from "./refusals.ts";

test.each([
  { kind: "move-ahead", values: { at: 20, length: 19 } },
  { kind: "out-of-order", values: { step: "deploy", awaited: "roll" } },
  { kind: "wrong-field", values: { field: "seed", wanted: "lower-hex", given: "7" } },
  { kind: "commitment-spent", values: { minutes: 30 } },
  { kind: "wrong-token" },
  { kind: "redis-unreachable" },
  { kind: "store-locked" },
])("a player is spared the technical words of $kind", (reason) => {
  const technical = /"|step|token|commitment|store|Redis/;
  expect(wireRefusal(reason).error).toMatch(technical);
  expect(playerRefusalText(wireRefusal(reason))).not.toMatch(technical);
});

test("a refusal that is written for players reaches them as it is", () => {
  expect(playerRefusalText(wireRefusal({ kind: "teammate-first" }))).toBe("Your teammate went first.");
});

test("a proxy's own words do not reach a player", () => {
  expect(playerRefusalText({ error: "upstream connect error" })).toMatch(/^The server is having trouble/);
});
