import { readFileSync } from "node:fs";
import { pileOf, STANDARD_DECK as deck } from "@hvt/rules";
import { expect, test } from "vitest";
import { challengeLook } from "./challenge-looks.ts";
import { noiseFrom } from "./geometry.ts";
import { landscape, PLACES } from "./landscapes.ts";
import { ARCHETYPE_LOOKS, operatorLook } from "./operator-looks.ts";
import { scenarioLook, TABLE_PALETTES } from "./scenario-looks.ts";
import { targetLook } from "./target-looks.ts";

test("no two cards share an emblem", () => {
  const looks = [
    ...deck.operators.ids.map((id) => operatorLook(deck, id)),
    ...deck.targets.ids.map(targetLook),
    ...deck.challenges.ids.map(challengeLook),
    ...deck.scenarios.ids.map(scenarioLook),
  ];
  expect(new Set(looks.map(({ emblem }) => emblem)).size).toBe(98);
});

test("operators of one archetype share its colour and badge, and each has a sky of their own", () => {
  for (const [archetype, { emblem, palette }] of Object.entries(ARCHETYPE_LOOKS)) {
    const looks = deck.operators.ids
      .filter((id) => deck.operators.get(id).archetype === archetype)
      .map((id) => operatorLook(deck, id));
    expect(looks.map((look) => [look.badge ?? look.emblem, look.palette])).toEqual(Array(3).fill([emblem, palette]));
    expect(new Set(looks.map(({ pattern }) => pattern)).size, archetype).toBe(3);
  }
});

test("the scenarios visit every kind of place, and two in one place differ in colour", () => {
  const looks = deck.scenarios.ids.map(scenarioLook);
  expect(new Set(looks.map(({ place }) => place))).toEqual(new Set(PLACES));
  expect(new Set(looks.map(({ place, palette }) => `${place} ${palette}`)).size).toBe(looks.length);
});

test.each(["home-made", "constructor"])("a card called %s, from another deck, has a look", (id) => {
  const operators = pileOf([[id, deck.operators.get("kai-brennan")]]);
  expect(operatorLook({ ...deck, operators }, id)).toMatchObject(ARCHETYPE_LOOKS.sniper);
  expect([targetLook(id), challengeLook(id), scenarioLook(id)].map(({ emblem }) => emblem)).toEqual([
    "balaclava",
    "lightning-trio",
    "flag-objective",
  ]);
  expect(PLACES).toContain(scenarioLook(id).place);
});

function luminance(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((hex) => {
    const level = parseInt(hex, 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

// An accessibility audit cannot measure text over a picture, so the inks are measured here.
test.each(PLACES)("text keeps AA contrast on every ink of the %s table", (place) => {
  const shades = landscape(place, 1600, noiseFrom(place)).map(([shade]) => Math.abs(shade));
  expect(Math.max(...shades), "every ink is mixed from the palette").toBeLessThanOrEqual(1);

  const tokens = readFileSync(new URL("../styles/tokens.css", import.meta.url), "utf8");
  const lightest = Math.max(...TABLE_PALETTES[place].map(luminance));
  for (const name of ["text", "muted", "act", "operators", "hvt", "secret", "brass", "decision", "wound", "clear"]) {
    const [, colour] = new RegExp(`--${name}: (#\\w{6})`).exec(tokens);
    expect((luminance(colour) + 0.05) / (lightest + 0.05), name).toBeGreaterThanOrEqual(4.5);
  }
});
