import { expect, test } from "vitest";
import { timeLeftText } from "./time-left.ts";
import { inLanguage } from "./translation/language.ts";

test.each([
  [72 * 60 - 0.1, "3 days"],
  [72 * 60 - 2, "2 days 23 hours"],
  [49 * 60, "2 days 1 hour"],
  [24 * 60, "24 hours"],
  [90, "1 hour"],
  [0.5, "1 minute"],
  [-5, "0 minutes"],
])("%d minutes is %j", (minutes, text) => expect(timeLeftText(minutes * 60_000)).toBe(text));

test("Japanese has no spaces in it", async () => {
  expect(await inLanguage("ja", () => timeLeftText(49 * 3_600_000))).toBe("2日1時間");
});
