import { cut, RECORD_FORMAT, STANDARD_DECK } from "@hvt/rules";
import { expect, test } from "vitest";
import { hint, rateMoves } from "./index.ts";

const HAND = [
  "rigged-infrastructure",
  "coordinated-strike",
  "ambush",
  "system-failure",
  "climate-conditions",
  "hostile-contact",
  "timed-failsafe",
  "breach-and-clear",
];
const duel = (team, ...steps) => ({
  format: RECORD_FORMAT,
  mode: "duel",
  difficulty: "medium",
  options: { roster: "all" },
  steps: [
    { type: "scenario", card: "hostage-rescue" },
    { type: "team", cards: team },
    { type: "target", card: "gregor-vanchev" },
    { type: "draw", cards: HAND },
    { type: "arrange", cards: HAND.slice(0, 5) },
    ...steps,
  ],
});
const TEAM = ["dario-vasquez", "amara-diallo", "kai-brennan"];
const VARIABLE = { type: "variable", number: 2 };

test("a hint is the best move, with its lead over the next", () => {
  const record = duel(TEAM, VARIABLE);
  const [best, next] = rateMoves(record);
  expect(best.step).toEqual({ type: "deploy", operator: "dario-vasquez" });
  expect(hint(record)).toEqual({ ...best, margin: best.value - next.value, runnerUp: next.step, equals: [] });
});

test("a variable's runner-up has another number", () => {
  const { step, runnerUp, margin } = hint(duel(TEAM));
  const { variables } = STANDARD_DECK.challenges.get("rigged-infrastructure");
  expect([step, runnerUp].map(({ number }) => variables[number].threshold)).toEqual([4, 3]);
  expect(margin).toBeGreaterThan(0);
});

test("variables that give the team the same rolls leave no runner-up", () => {
  expect(hint(duel(["kai-brennan", "amara-diallo", "the-spy"]))).toMatchObject({ margin: 0, runnerUp: null });
});

test("an operator's twin is not the runner-up", () => {
  const { step, runnerUp } = hint(duel(["dario-vasquez", "the-sniper", "kai-brennan"], VARIABLE));
  const twins = hint(duel(["the-sniper", "kai-brennan", "amara-diallo"], VARIABLE));
  expect([step.operator, runnerUp.operator]).toContain("dario-vasquez");
  expect([twins.step.operator, twins.runnerUp.operator]).toContain("amara-diallo");
});

test.each([
  ["target", 2],
  ["draft", 4],
])("an equivalent %s is an equal, and not the runner-up", (_, length) => {
  const record = cut(duel(["kai-brennan", "amara-diallo", "the-spy"]), length);
  const [best, next] = rateMoves(record);
  expect(next.value).toBeCloseTo(best.value, 14);
  const { margin, equals, runnerUp } = hint(record);
  expect(margin).toBeGreaterThan(0);
  expect(equals[0]).toEqual(next.step);
  expect(equals).not.toContainEqual(runnerUp);
});

test("there is no hint while chance is next", () => {
  expect(hint(duel(TEAM, VARIABLE, { type: "deploy", operator: "dario-vasquez" }))).toBeNull();
});
