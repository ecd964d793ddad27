import { expect, test } from "vitest";
import { normalizeCode, seatName, whyNotCode } from "./index.ts";

test.each([
  "abcdef",
  " ABC-DEF ",
  "abc def",
  "ABC–DEF",
  "abc—def",
  "ABC−DEF",
  "a\u00a0bc\u200bdef\n",
  "ＡＢＣ－ＤＥＦ",
  "https://hvt.example/j/ABC-DEF",
  "http://10.0.0.2:2567/j/abcdef/?from=chat#top",
  "ABC-DEF.",
  "abc def!",
  "https://hvt.example/j/ABC-DEF.",
  "https://hvt.example/j/abcdef see you at the bar-BBQ",
  "Join my match.\nhttps://hvt.example/j/ABC-DEFsee you",
  "<https://hvt.example/j/ABC-DEF>",
  "[the-end](https://my-hvt-box.example/j/ABC-DEF)",
  "/j/ABC%E2%80%93DEF%20see%20you",
  "https://chat.example/out?to=https%3A%2F%2Fhvt.example%2Fj%2FABC-DEF&from=app",
  "hey-hey, the code is “ABC-DEF” 🎲",
  "thanks! use ABC DEF",
  "code: abcdef",
  "招待コードはABC-DEFです",
])("%j is the code ABCDEF", (typed) => {
  expect(normalizeCode(typed)).toBe("ABCDEF");
});

test.each([
  ["it is ABC-DE0.", "ABCDE0"],
  ["ABC-DEFG", "ABCDEFG"],
  ["https://hvt.example/j/ABC-DE", "ABCDE"],
])("the faulty code in %j is kept as %s, and not guessed at", (typed, code) => {
  expect(normalizeCode(typed)).toBe(code);
});

test("a code that cannot exist says why", () => {
  expect(["ABCDEF", "ABCDE", "ABCDE0"].map(whyNotCode)).toEqual([
    null,
    { kind: "code-length", values: { length: 6 } },
    { kind: "code-character", values: { character: "0" } },
  ]);
});

const FAMILY = "👨‍👩‍👧‍👦";

test.each([
  ["  Ada \n Lovelace ", "Ada Lovelace"],
  ["<b>Ada</b>", "<b>Ada</b>"],
  ["   ", "Player 1"],
  ["\u200b\u3164", "Player 1"],
  ["\u202eadA\u0000", "adA"],
  ["مريم", "مريم"],
  ["x".repeat(200), "x".repeat(24)],
  [FAMILY.repeat(30), FAMILY.repeat(24)],
  [`x${"\u0301".repeat(500)}y`, "xy"],
])("name %# is cleaned", (typed, name) => {
  expect(seatName(typed, [])).toBe(name);
});

test("twins can be told apart, within the cap", () => {
  expect(seatName("sam", ["Sam"])).toBe("sam (2)");
  expect(seatName("Sam", ["Sam", "Sam (2)"])).toBe("Sam (3)");
  expect(seatName("x".repeat(30), ["x".repeat(24)])).toBe(`${"x".repeat(20)} (2)`);
});
