import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import {
  actorOf,
  apply,
  choicesOf,
  commitmentTo,
  fold,
  keyedStep,
  pileOf,
  replay,
  rollFor,
  STANDARD_DECK,
  startingPosition,
  verify,
  whyNotTeam,
} from "../index.ts";

/** Dealt and rolled by release 0.1.0. */
const OLD_MATCH = {
  format: 1,
  mode: "solo",
  difficulty: "impossible",
  options: { roster: "all" },
  steps: [
    { type: "scenario", card: "camp-neutralization" },
    { type: "team", cards: ["the-sniper"] },
    { type: "target", card: "yara-okonkwo" },
    {
      type: "draw",
      cards: ["disinformation", "rigged-entry-points", "coordinated-strike", "breach-and-clear", "asset-complication"],
    },
    { type: "variable", number: 3 },
    { type: "deploy", operator: "the-sniper" },
    { type: "roll", die: 6 },
    { type: "variable", number: 6 },
    { type: "deploy", operator: "the-sniper" },
    { type: "roll", die: 2 },
    { type: "variable", number: 2 },
    { type: "deploy", operator: "the-sniper" },
    { type: "roll", die: 4 },
  ],
  proof: {
    commitment: "9985b2e4b9b71b28ce59ea5ce77f0b110637b625c6d7f41e982c9510940a2056",
    secret: "5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e",
    seeds: ["aa"],
  },
};

const entries = (pile) => pile.ids.map((id) => [id, pile.get(id)]);

test("the standard deck's ids, order and numbers never change", () => {
  const { operators, targets, challenges, scenarios, difficulties } = STANDARD_DECK;
  const facts = [
    entries(operators).map(([id, { archetype, faction, init }]) => [id, archetype, faction, init]),
    entries(targets).map(([id, { vulnerability, attacks }]) => [
      id,
      vulnerability.archetypes,
      vulnerability.threshold,
      attacks.map(({ threshold }) => threshold),
    ]),
    entries(challenges).map(([id, { initiative, good, ordinary, variables }]) => [
      id,
      initiative,
      good,
      ordinary,
      Object.values(variables).map(({ threshold, tag }) => [threshold, tag]),
    ]),
    scenarios.ids,
    Object.entries(difficulties).map(([id, level]) => [id, level.operators, level.hp, level.shots]),
  ];
  // Stored records and their proofs rest on this. To change a card, make another deck.
  expect(createHash("sha256").update(JSON.stringify(facts)).digest("hex")).toBe(
    "dfd0f23cc0e1c1ddb40f70fd12781172c799bdd9c614a4da2c31da102a0d4d35",
  );
});

describe("a deck with an added challenge", () => {
  const { challenges } = STANDARD_DECK;
  const flood = { ...challenges.get("ambush"), name: "Flood" };
  const deck = { ...STANDARD_DECK, challenges: pileOf([...entries(challenges), ["flood", flood]]) };

  function provenMatch(seed) {
    const key = { secret: OLD_MATCH.proof.secret, seeds: [seed.toString(16)] };
    const record = { format: 1, mode: "solo", difficulty: "easy", steps: [] };
    for (let position = startingPosition(record, deck); actorOf(position);) {
      const step = keyedStep(key, position, record.steps.length) ?? choicesOf(position, "operators")[0];
      record.steps.push(step);
      position = apply(position, step).value;
    }
    return { ...record, proof: { ...key, commitment: commitmentTo(key.secret) } };
  }

  test("leaves an old proof verifying, though it would have dealt other cards", () => {
    expect(verify(OLD_MATCH).ok).toBe(true);
    expect(verify(OLD_MATCH, undefined, deck)).toMatchObject({ kind: "forged-step", step: 3 });
  });

  test("deals the card, plays it and verifies, and the standard deck does not know it", () => {
    const matches = Array.from({ length: 20 }, (_, seed) => provenMatch(seed));
    expect(matches.map((match) => verify(match, undefined, deck).ok)).not.toContain(false);
    const flooded = matches.find((match) => fold(match, deck).position.gauntlet[0] === "flood");
    expect(replay(flooded).values).toEqual({
      step: 3,
      reason: { kind: "unknown-card", values: { card: "challenge", given: '"flood"' } },
    });
  });
});

describe("a card that the deck does not have", () => {
  const position = startingPosition(OLD_MATCH);

  test.each([
    ["scenario", { type: "scenario", card: "" }],
    ["target", { type: "target", card: "__proto__" }],
    ["operator", { type: "team", cards: ["ambush"] }],
    ["challenge", { type: "arrange", cards: [null, "santa"] }],
    ["operator", { type: "heal", medic: "santa", operator: "kai-brennan" }],
    ["operator", { type: "aim", operator: "santa" }],
  ])("is refused as an unknown %s in %j", (card, step) => {
    expect(apply(position, step)).toMatchObject({ ok: false, kind: "unknown-card", values: { card } });
  });

  test("is refused in a picked team, and in a question about a roll", () => {
    expect(whyNotTeam(position, ["santa"]).kind).toBe("unknown-card");
    expect(rollFor(position, { type: "deploy", operator: "santa" }).kind).toBe("unknown-card");
  });
});
