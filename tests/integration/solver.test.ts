import { readFileSync } from "node:fs";
import { cut, PRESETS, redact } from "@hvt/rules";
import { randomMatch, seededRandom } from "@hvt/rules/testing";
import { blindOdds, measureBalance, review } from "@hvt/solver";
import { expect, test } from "vitest";
import { jsonLines, scratchFiles, vector, WALKTHROUGH, walkthrough } from "../support/files.ts";
import { hvt } from "../support/process.ts";

const { file } = scratchFiles();

test.each([
  ["odds.jsonl", 36],
  ["versus-odds.jsonl", 16],
])("hvt odds agrees with every vector of %s", (name, count) => {
  const cases = jsonLines(readFileSync(vector(name), "utf8"));
  const { stdout, status } = hvt([
    "odds",
    "--json",
    ...cases.map(({ record }, index) => file(`${index}.json`, record)),
  ]);
  const close = ({ open, blind }) => ({ open: expect.closeTo(open, 9), blind: expect.closeTo(blind, 9) });
  expect(cases).toHaveLength(count);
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
  expect(stdout).toMatch(/The operators played \d+\.\d% accurately: /);
  expect(status).toBe(0);
});

test("hvt review speaks of the series in a second leg", () => {
  const firstLeg = { targetDown: false, hp: 2, survivors: 2, unwounded: 2, time: 6 };
  const leg = randomMatch({ mode: "duel", difficulty: "hard", options: PRESETS.versus, firstLeg }, seededRandom(1));
  const { stdout } = hvt(["review", file("second-leg.json", leg)]);
  expect(stdout).toMatch(/^The (HVT|operators) took the series\. The operators' chance of the series/);
  expect(stdout).toMatch(/The HVT played \d+\.\d% accurately: /);
});

test("hvt review has no debrief of a forfeit before the draw, but gives a program each side's accuracy", () => {
  const steps = [...walkthrough.steps.slice(0, 2), { type: "forfeit", side: "operators", reason: "resign" }];
  const early = {
    format: 1,
    mode: walkthrough.mode,
    difficulty: walkthrough.difficulty,
    options: walkthrough.options,
    steps,
  };
  const { stdout, status } = hvt(["review", "--json", file("forfeit.json", early)]);
  expect(JSON.parse(stdout)).toEqual({
    error: "The match ended before its draw, so it has no review.",
    sides: { operators: { cost: 0.5, stake: 0.5, accuracy: 0 }, hvt: { cost: 0, stake: 0, accuracy: null } },
  });
  expect(status).toBe(1);
});

test("hvt review refuses a match that is still running", () => {
  const { stderr, status } = hvt(["review", file("running.json", cut(walkthrough, 10))]);
  expect(stderr).toContain("The match is not over");
  expect(status).toBe(1);
});

test("hvt balance is seeded, and keeps its progress out of its answer", () => {
  const { stdout, stderr } = hvt(["balance", "--deals", "2", "--seed", "9", "--json"]);
  const { rows, versus } = JSON.parse(stdout);
  const which = { difficulty: "hard", mode: "duel", preset: "tactical" };
  expect(rows).toHaveLength(16);
  expect(rows).toContainEqual({ ...which, ...measureBalance(which, 2, seededRandom(9)) });
  expect(versus.map(({ mode, preset }) => `${mode} ${preset}`)).toEqual(Array(4).fill("duel versus"));
  expect(stderr).toContain("20/20 Impossible, duel, versus\n");
});

test.each(["1", "ten", "2.5"])("hvt balance refuses --deals %s", (deals) => {
  const { stderr, status } = hvt(["balance", "--deals", deals]);
  expect(stderr).toContain("It must be a whole number from 2");
  expect(status).toBe(1);
});
