import { existsSync } from "node:fs";
import { join } from "node:path";
import { deckFrom } from "@hvt/rules";
import { comparer, comparisonOf, USUAL_SEED } from "@hvt/solver/measure";
import { expect, test } from "vitest";
import { scratchFiles } from "../support/files.ts";
import { hvt } from "../support/process.ts";

const { folder, file } = scratchFiles();
const DECK = { deck: 1, name: "Tough", remove: ["ambush"], difficulties: { hard: { hp: 5 } } };

test("hvt deck takes a deck to sheets and back, and does not overwrite them unasked", () => {
  const exporting = ["deck", "export", file("tough.json", DECK), "--out", join(folder, "sheets")];
  const sheets = hvt(exporting).stdout.trim().split("\n");
  expect(sheets).toHaveLength(5);
  expect(JSON.parse(hvt(["deck", "import", ...sheets, "--name", "Tough"]).stdout)).toMatchObject(DECK);
  expect(hvt(exporting)).toMatchObject({ status: 1, stderr: expect.stringContaining("add --force") });
});

test("hvt deck import names every fault, and writes nothing", () => {
  const out = join(folder, "never.json");
  const sheet = file("levels.csv", "Difficulty;HP;Shots\nEasy;9;1\nHard;2;two\n");
  const { status, stderr } = hvt(["deck", "import", sheet, "--out", out]);
  expect(stderr).toContain("row 2, column B (HP) must be a whole number from 1 to 6, not 9.");
  expect(stderr).toContain("row 3, column C (Shots) must be a whole number");
  expect([status, existsSync(out)]).toEqual([1, false]);
});

test("hvt balance gives the workshop's figures for a deck, and a finding for each of its cards", () => {
  const flags = "--cards --difficulty hard --preset standard --deals 3 --json".split(" ");
  const { rows, cards } = JSON.parse(hvt(["balance", "--deck", file("tough.json", DECK), ...flags]).stdout);
  const compare = comparer({ difficulty: "hard", mode: "duel", preset: "standard" }, USUAL_SEED);
  const { after, difference } = comparisonOf([0, 1, 2].map((deal) => compare(deckFrom(DECK), deal)));
  expect(rows.find(({ mode }) => mode === "duel")).toMatchObject({ winRate: after.mean, difference });
  expect(difference.mean).toBeLessThan(0);
  expect(cards.filter(({ list }) => list === "challenges").map(({ id }) => id)).toEqual(deckFrom(DECK).challenges.ids);
});
