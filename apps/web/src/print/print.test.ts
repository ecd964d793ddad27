import { deckFrom, entriesOf, FIELD_CONDITIONS, STANDARD_DECK } from "@hvt/rules";
import { expect, test } from "vitest";
import { abridged, FITS } from "./fitting.ts";
import { cardsOf, sidesOf, unlikeStandard } from "./sheets.ts";

const standard = cardsOf(STANDARD_DECK);
const faceOf = (cards, id) => cards.find(({ face }) => face.id === id).face;
const rowsOf = (face) => face.sections.flatMap(({ rows }) => rows);
const lines = (face) =>
  rowsOf(face).map(({ dice, term, text, tag, value }) =>
    [dice?.join(), term, text, tag, value].filter(Boolean).join(" | "),
  );

test("a challenge states who is good at it, and each variable with its die, mark and number", () => {
  expect(lines(faceOf(standard, "rigged-infrastructure"))).toEqual([
    "Good: Demo, Technician | 2+",
    "Ordinary: Hacker, Recon | 4+",
    "Bad: everyone else | 5+",
    "1 | Mined fuse boxes | Crit fail | 3+",
    "2 | Gas in the ducts | 4+",
    "3 | Radio-fired charges | 3+",
    "4 | Bait for the defuser | Crit heal | 4+",
    "5 | Charges on the pillars | 3+",
    "6 | Smart shrapnel doors | 4+",
  ]);
  expect(["rigged-infrastructure", "ambush"].map((id) => faceOf(standard, id).mark?.icon)).toEqual([undefined, "zap"]);
});

test("a target states its weak spot, and which dice pick each counterattack", () => {
  expect(lines(faceOf(standard, "gregor-vanchev"))).toEqual([
    "Demo | Explosives | 2+",
    "1,2 | PMC Heavy Artillery | 2+",
    "3,4 | Armored Vehicle Perimeter | 3+",
    "5,6 | Belt-Veteran Mercenaries | 3+",
  ]);
});

test("an operator states their attack, and any Init or heal", () => {
  const [sniper, medic] = [faceOf(standard, "kai-brennan"), faceOf(standard, "amara-diallo")];
  expect([sniper.tab, sniper.mark.text, lines(sniper)[0]]).toEqual(["Sniper", "Init", "Combat specialist | 2+"]);
  expect(medic.mark).toBeUndefined();
  expect(lines(medic).slice(0, 3)).toEqual([
    "Nobody alive has it | 4+",
    "A teammate has it | 5+",
    "Heal: 2 tries a mission | 3+",
  ]);
});

test("a deck's own cards are those with a new number, word or emblem, a scenario's change or its difficulty table", () => {
  const [target] = entriesOf(STANDARD_DECK).hvts;
  const changes = [{ challenge: "ambush", thresholds: -1, initiative: false, good: "spy" }];
  const deck = deckFrom({
    deck: 1,
    name: "Night",
    hvts: [{ ...target, emblem: "spy" }],
    scenarios: [{ id: "raid", name: "Raid", changes }],
    remove: ["kai-brennan"],
    difficulties: { hard: { hp: 5 } },
  });
  const own = unlikeStandard(cardsOf(deck));
  expect(own.map(({ face }) => face.id)).toEqual([target.id, "ambush", "raid", "set-up"]);
  expect(lines(faceOf(own, "raid"))).toEqual(["Ambush: thresholds −1, no Pressure, Spy is Good"]);
  expect(lines(faceOf(own, "ambush")).at(-1)).toBe("Changed by | Raid");
  expect(lines(faceOf(own, "set-up"))).toContain("Hard | 2 / 5 / 1");
});

test("each back lies behind its own front, on a sheet that is not full too", () => {
  const sides = sidesOf(standard.slice(0, 13), true);
  const places = ({ slots }) => slots.map(({ card, row, column }) => `${card.serial} ${row},${column}`);
  expect(sides.map(({ sheet, isBack }) => `${sheet} ${isBack}`)).toEqual(["1 false", "1 true", "2 false", "2 true"]);
  expect(places(sides[2])).toEqual(["O10 1,1", "O11 1,2", "O12 1,3", "O13 2,1"]);
  expect(places(sides[3])).toEqual(["O10 1,3", "O11 1,2", "O12 1,1", "O13 2,3"]);
});

test("the tightest fit keeps every number and mark, and never half of a scenario's change", () => {
  const cards = cardsOf(deckFrom(FIELD_CONDITIONS));
  const numbers = (face) => rowsOf(face).flatMap((row) => (row.value ? { ...row, text: "" } : []));
  for (const { face } of cards) expect(numbers(abridged(face, FITS.at(-1)))).toEqual(numbers(face));
  expect(abridged(faceOf(cards, "hostage-rescue"), FITS.at(-1)).sections.at(-1).rows).toEqual([
    { text: "They are listed in this card’s note." },
  ]);
});
