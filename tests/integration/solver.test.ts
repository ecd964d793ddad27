import { readFileSync } from "node:fs";
import { cut, redact } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { blindOdds, measureBalance, review } from "@hvt/solver";
import { expect, test } from "vitest";
import { jsonLines, scratchFiles, vector, WALKTHROUGH, walkthrough } from "../support/files.ts";
import { hvt } from "../support/process.ts";

const { file } = scratchFiles();

test("hvt odds agrees with every odds vector", () => {
  const cases = jsonLines(readFileSync(vector("odds.jsonl"), "utf8"));
  const { stdout, status } = hvt([
    "odds",
    "--json",
    ...cases.map(({ record }, index) => file(`${index}.json`, record)),
  ]);
  const close = ({ open, blind }) => ({ open: expect.closeTo(open, 9), blind: expect.closeTo(blind, 9) });
  expect(cases).toHaveLength(36);
  expect(jsonLines(stdout)).toEqual(cases.map((each) => close(each.expect)));
  expect(status).toBe(0);
});

test("hvt odds refuses a record without its draw, and goes on to one that hides cards", () => {
  const view = redact(cut(walkthrough, 6), "operators");
  const { stdout, status } = hvt(["odds", "--json", file("early.json", cut(walkthrough, 3)), file("view.json", view)]);
  expect(jsonLines(stdout)).toEqual([
    { error: "The record stops before its draw, so it has no odds." },
    { open: null, blind: blindOdds(view) },
  ]);
  expect(status).toBe(1);
});

test("hvt odds gives the chance in words", () => {
  expect(hvt(["odds", WALKTHROUGH]).stdout).toBe("The operators' chance: 100.0% blind, 100.0% open.\n");
});

test("hvt review prints the debrief, as JSON and in words", () => {
  expect(JSON.parse(hvt(["review", "--json", WALKTHROUGH]).stdout)).toEqual(review(walkthrough));
  const { stdout, status } = hvt(["review", WALKTHROUGH]);
  expect(stdout).toMatch(/^The operators won\./);
  expect(stdout).toContain("  Played: Deploy Ironwall\n  Better: Deploy Diallo\n");
  expect(status).toBe(0);
});

test("hvt review refuses a match that is still running", () => {
  const { stderr, status } = hvt(["review", file("running.json", cut(walkthrough, 10))]);
  expect(stderr).toContain("The match is not over");
  expect(status).toBe(1);
});

test("hvt balance is seeded, and keeps its progress out of its answer", () => {
  const { stdout, stderr } = hvt(["balance", "--deals", "2", "--seed", "9", "--json"]);
  const { rows } = JSON.parse(stdout);
  const which = { difficulty: "hard", mode: "duel", preset: "tactical" };
  expect(rows).toHaveLength(16);
  expect(rows).toContainEqual({ ...which, ...measureBalance(which, 2, seededRandom(9)) });
  expect(stderr).toContain("16/16 Impossible, duel, tactical\n");
});

test.each(["1", "ten", "2.5"])("hvt balance refuses --deals %s", (deals) => {
  const { stderr, status } = hvt(["balance", "--deals", deals]);
  expect(stderr).toContain("It must be a whole number from 2");
  expect(status).toBe(1);
});
