import { expect, test } from "vitest";
import { shareText } from "./wording.ts";

test("the text to share tells how each challenge went, and names nothing on the table", () => {
  const encounters = ["clear", "wound", "crit", "kia"].map((outcome) => ({
    outcome,
    operator: "x",
    variable: 3,
    die: 2,
  }));
  const result = { ending: "team-lost", standing: { hp: 3, time: 4 }, encounters, accuracy: 0.9, assessed: true };
  expect(shareText("2060-01-01", result, "https://hvt.test/daily", 3).split("\n")).toEqual([
    "HVT daily mission 2060-01-01",
    "🟩🟧🟦🟥⬛ Fell at challenge 4",
    expect.stringMatching(/^Accuracy 90\s?% · 3 days in a row$/),
    "https://hvt.test/daily",
  ]);
});
