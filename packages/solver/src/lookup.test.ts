import { expect, test } from "vitest";
import { rememberRecent } from "./lookup.ts";

test("a bounded cache drops the entry that was used longest ago", () => {
  const cache = new Map();
  const made = [];
  for (const key of "abacab") rememberRecent(cache, 2, key, () => made.push(key));
  expect(made.join("")).toBe("abcb");
  expect([...cache.keys()]).toEqual(["a", "b"]);
});
