import { describe, expect, test } from "vitest";
import {
  apply,
  attackRoll,
  chanceStep,
  choicesOf,
  DEFAULT_OPTIONS,
  deployRoll,
  enlist,
  fold,
  isCombatant,
  optionsInForce,
  presetOf,
  PRESETS,
  rollFor,
  STANDARD_DECK as deck,
  startingPosition,
  variableGroups,
  winnerOf,
} from "../index.ts";
import { seededRandom } from "../testing.ts";

const [FIGHTER, DEMO, MEDIC, COMMANDO, SPY] = [
  "cass-murtagh",
  "dario-vasquez",
  "amara-diallo",
  "ren-takahashi",
  "veda-rashid",
];
const CARDS = ["security-patrol", "system-failure", "disinformation", "rigged-entry-points", "hostile-contact"];

const roll = (die) => ({ type: "roll", die });
const variable = (number = 2) => ({ type: "variable", number });
const deploy = (operator) => ({ type: "deploy", operator });
const heal = (operator) => ({ type: "heal", medic: MEDIC, operator });
const attack = (operator) => ({ type: "attack", operator });
const face = (operator, die) => [variable(), deploy(operator), roll(die)];
const unhurt = [FIGHTER, DEMO, MEDIC, DEMO, DEMO].flatMap((operator) => face(operator, 6));

function table(steps, { team = [FIGHTER, DEMO, MEDIC], ...settings } = {}) {
  const setup = [
    { type: "scenario", card: "hostage-rescue" },
    { type: "team", cards: team },
    { type: "target", card: "gregor-vanchev" },
    { type: "draw", cards: CARDS },
  ];
  return fold({ format: 1, mode: "solo", difficulty: "medium", ...settings, steps: [...setup, ...steps] }).position;
}

const choices = (position) => choicesOf(position, "operators");
const strip = (id, health, challenge, number, options = {}) =>
  Object.values(deployRoll(deck, { ...DEFAULT_OPTIONS, ...options }, { id, health }, challenge, number).faces).join(
    " ",
  );

describe("the gauntlet", () => {
  test("the higher of proficiency and the printed number applies", () => {
    expect(strip(DEMO, "active", "rigged-entry-points", 1)).toBe("kia wound clear clear clear crit");
    expect(strip(MEDIC, "active", "rigged-entry-points", 1)).toBe("kia wound wound wound clear crit");
  });

  test("a wound drops the tier first, and a second failure kills", () => {
    expect(strip(DEMO, "wounded", "rigged-entry-points", 1)).toBe("kia kia kia clear clear crit");
  });

  test("Pressure costs one on the roll, unless the operator has Init", () => {
    expect(strip(FIGHTER, "active", "ambush", 2)).toBe("kia wound wound wound clear crit");
    expect(strip(COMMANDO, "active", "ambush", 2)).toBe("kia wound wound clear clear crit");
  });

  test("a 6 succeeds even when Bad, Wounded and under Pressure", () => {
    expect(strip(MEDIC, "wounded", "ambush", 2)).toBe("kia kia kia kia kia crit");
  });

  test("double Pressure costs two steps only where the die would have failed anyway", () => {
    expect(strip(FIGHTER, "active", "ambush", 2, { pressure: "double" })).toBe("kia kia kia wound clear crit");
  });

  test("marked criticals count only on the tagged variables", () => {
    const marked = (number) => strip(COMMANDO, "active", "ambush", number, { criticals: "marked" });
    expect([1, 2, 4].map(marked)).toEqual([
      "kia wound clear clear clear clear",
      "wound wound wound clear clear clear",
      "wound wound wound clear clear crit",
    ]);
  });

  test("variables are grouped where they play alike", () => {
    expect(variableGroups(deck, PRESETS.standard, "ambush")).toEqual([
      [2, 4, 5],
      [1, 3, 6],
    ]);
    expect(variableGroups(deck, PRESETS.tactical, "ambush")).toEqual([[2, 5], [4], [1], [3, 6]]);
  });

  test("a wounded operator deploys only when nobody is active", () => {
    const position = table([...face(FIGHTER, 2), variable()]);
    expect(choices(position)).toEqual([deploy(DEMO), deploy(MEDIC), heal(FIGHTER)]);
    expect(rollFor(position, deploy(FIGHTER))).toEqual({
      ok: false,
      kind: "wounded-last-resort",
      values: { id: FIGHTER, name: "Ironwall" },
    });
    const allHurt = table([...face(FIGHTER, 2), ...face(DEMO, 2), ...face(MEDIC, 1), variable()]);
    expect(choices(allHurt)).toEqual([deploy(FIGHTER), deploy(DEMO)]);
  });

  test("the last challenges are kept for those who have never deployed", () => {
    const position = table([...face(DEMO, 6), ...face(DEMO, 6), ...face(DEMO, 6), variable()]);
    expect(choices(position)).toEqual([deploy(FIGHTER), deploy(MEDIC)]);
  });

  test("a Medic tries once a challenge and twice a mission, and a failed try is spent", () => {
    const once = [...face(FIGHTER, 2), variable(), heal(FIGHTER), roll(2)];
    expect(choices(table(once))).toEqual([deploy(DEMO), deploy(MEDIC)]);
    const twice = [
      ...once,
      deploy(DEMO),
      roll(6),
      variable(),
      heal(FIGHTER),
      roll(1),
      deploy(DEMO),
      roll(6),
      variable(),
    ];
    expect(rollFor(table(twice), heal(FIGHTER))).toEqual({
      ok: false,
      kind: "no-heals-left",
      values: { id: MEDIC, name: "Diallo" },
    });
  });
});

describe("the confrontation", () => {
  const needs = (team, target) => team.map((member) => attackRoll(deck, member, team, target).needs);

  test("an attack needs the first number that applies", () => {
    expect(
      needs(
        [FIGHTER, DEMO, MEDIC].map((id) => enlist(deck, id)),
        "gregor-vanchev",
      ),
    ).toEqual([2, 2, 5]);
    expect(
      needs(
        [FIGHTER, SPY, MEDIC].map((id) => enlist(deck, id)),
        "harlan-vex",
      ),
    ).toEqual([2, 4, 5]);
  });

  test("a dead specialist no longer blocks the fallback", () => {
    const team = [
      { ...enlist(deck, DEMO), health: "kia" },
      enlist(deck, MEDIC),
      { ...enlist(deck, SPY), health: "wounded" },
    ];
    expect(needs(team, "gregor-vanchev").slice(1)).toEqual([4, 5]);
  });

  test("the HVT fires on turn three too, and then wins", () => {
    const turn = [
      ...[FIGHTER, DEMO, MEDIC].flatMap((id) => [attack(id), roll(1)]),
      { type: "aim", operator: DEMO },
      roll(1),
    ];
    const steps = [...unhurt, roll(1), ...turn, ...turn, ...turn];
    expect(winnerOf(table(steps.slice(0, -1)))).toBeNull();
    expect(table(steps).phase).toEqual({ kind: "over", winner: "hvt", ending: "out-of-turns" });
  });
});

describe("forfeits", () => {
  const duel = startingPosition({ mode: "duel", difficulty: "hard" });

  test.each([
    ["hvt", "resign", "operators"],
    ["operators", "timeout", "hvt"],
  ])("%s loses by %s at any moment", (side, reason, winner) => {
    const over = apply(duel, { type: "forfeit", side, reason }).value;
    expect(over.phase).toEqual({ kind: "over", winner, ending: reason });
    expect(apply(over, { type: "forfeit", side: winner, reason })).toEqual({ ok: false, kind: "match-over" });
  });

  test("a solo mission has no HVT player to resign", () => {
    expect(apply(table([]), { type: "forfeit", side: "hvt", reason: "resign" }).ok).toBe(false);
  });
});

describe("options", () => {
  test("one that does not apply is ignored", () => {
    const options = { counterTarget: "chosen", balancedDraw: true };
    expect(optionsInForce({ mode: "solo", difficulty: "hard", options })).toEqual(DEFAULT_OPTIONS);
  });

  test("a preset is recognised by the options in force", () => {
    const preset = (mode, options) => presetOf({ mode, difficulty: "easy", options });
    const two = { criticals: "marked", woundedDeploy: "always" };
    expect([preset("duel", {}), preset("solo", two), preset("duel", two)]).toEqual(["standard", "tactical", null]);
  });

  test.each([
    ["easy", 2],
    ["medium", 1],
  ])("a balanced %s team has a Commando or Fighter and %i kinds of specialist", (difficulty, kinds) => {
    const start = startingPosition({ mode: "duel", difficulty, options: { balancedDraw: true, roster: "all" } });
    const random = seededRandom(7);
    for (let deal = 0; deal < 300; deal++) {
      const archetypes = chanceStep({ ...start, phase: { kind: "team" } }, random).cards.map(
        (id) => deck.operators.get(id).archetype,
      );
      expect(archetypes.some((archetype) => archetype === "commando" || archetype === "fighter")).toBe(true);
      expect(new Set(archetypes.filter((archetype) => !isCombatant(archetype))).size).toBeGreaterThanOrEqual(kinds);
    }
  });
});
