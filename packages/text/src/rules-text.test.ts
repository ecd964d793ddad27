import { DEFAULT_OPTIONS, levelOf, OPTION_NAMES, OPTION_VALUES, PRESETS, startingPosition } from "@hvt/rules";
import { expect, test } from "vitest";
import { challengeSteps, confrontationRules, departures, gauntletRules, setUpRules } from "./rules-text.ts";

function rulesAt(settings) {
  const position = startingPosition({ mode: "duel", difficulty: "medium", ...settings });
  const scope = { ...position, level: levelOf(position) };
  return [setUpRules, challengeSteps, gauntletRules, confrontationRules, departures].flatMap((part) => part(scope));
}
const textAt = (settings) =>
  rulesAt(settings)
    .map(({ term, text }) => `${term ?? ""}. ${text}`)
    .join("\n");
const changedAt = (settings) => rulesAt(settings).flatMap(({ term, changed }) => (changed ? term : []));

const otherValues = OPTION_NAMES.flatMap((name) =>
  OPTION_VALUES[name].filter((value) => value !== DEFAULT_OPTIONS[name]).map((value) => [name, value]),
);

test.each(otherValues)("%s: %s rewords one rule, and marks it", (name, value) => {
  const standard = rulesAt({}).map(({ text }) => text);
  const rules = rulesAt({ options: { [name]: value } });
  const marked = rules.filter(({ changed }) => changed);
  expect(marked).toHaveLength(1);
  expect(rules.filter(({ text }) => !standard.includes(text))).toEqual(marked);
});

test("a Tactical duel states no Standard rule that it has replaced", () => {
  const replaced = [/A 1 kills\./, /only when nobody is Active/, /may deploy when nobody is Active/, /at random/];
  for (const rule of replaced) {
    expect(textAt({})).toMatch(rule);
    expect(textAt({ options: PRESETS.tactical })).not.toMatch(rule);
  }
  expect(changedAt({})).toEqual([]);
  expect(changedAt({ options: PRESETS.tactical })).toEqual(["Wounded", "Criticals", "Counterattack"]);
});

test("under double Pressure, nothing says that a failure under it costs one step", () => {
  expect(textAt({})).toMatch(/under (it still|Pressure) costs one step/);
  expect(textAt({ options: { pressure: "double" } })).not.toMatch(/under (it still|Pressure) costs one step/);
});

test.each(["solo", "coop"])("%s has no HVT player, even under Tactical", (mode) => {
  expect(textAt({ mode, options: PRESETS.tactical })).not.toMatch(/HVT player/);
  expect(textAt({ mode })).toMatch(/A die picks one of its six variables/);
});

test.each([
  ["easy", /2 HP[^]*fires one shot/, /two specialists of different archetypes/],
  ["medium", /3 HP[^]*fires one shot/, /Fighter, and a specialist/],
  ["hard", /3 HP[^]*fires one shot/, /^(?![^]*Balanced draw)/],
  ["impossible", /2 HP[^]*fires 2 shots/, /^(?![^]*(Balanced draw|Everyone deploys))/],
])("%s states its own numbers and draw", (difficulty, numbers, draw) => {
  const text = textAt({ difficulty, options: { balancedDraw: true } });
  expect(text).toMatch(numbers);
  expect(text).toMatch(draw);
});
