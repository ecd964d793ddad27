import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { apply } from "../play/apply.ts";
import { deployRoll } from "../play/gauntlet.ts";
import { startingPosition } from "../play/position.ts";
import { usualRoster, whyNotSettings } from "../play/setup.ts";
import { parseRecord } from "../record/record-file.ts";
import { redact } from "../record/redact.ts";
import { fold } from "../record/replay.ts";
import { orThrow } from "../result.ts";
import { DEFAULT_OPTIONS } from "../settings.ts";
import { randomMatch, seededRandom } from "../testing.ts";
import { underScenario } from "./conditions.ts";
import { deckFrom } from "./deck-from.ts";
import { deckId } from "./deck-id.ts";
import { deckDifferences } from "./differences.ts";
import { entriesOf } from "./entries.ts";
import { deckFaults, parseDeck, readDeck } from "./parse-deck.ts";
import { withPool } from "./pool.ts";
import { STANDARD_DECK } from "./standard-deck.ts";

const facts = JSON.parse(readFileSync("tests/vectors/card-facts.json", "utf8"));
const file = (changes = {}) => ({ deck: 1, name: "Test", ...changes });
const deck = (changes = {}) => deckFrom(orThrow(parseDeck(file(changes))));
const ambush = facts.challenges.find(({ id }) => id === "ambush");
const faultsOf = (changes) =>
  deckFaults(file(changes)).map(({ path, card, problem }) => `${card} ${path.join(".")} ${problem.kind}`);
const copies = (card, count) => Array.from({ length: count }, (_, index) => ({ ...card, id: `copy-${index}` }));

describe("a deck file", () => {
  test("that restates the card facts, or every entry, is the standard deck", () => {
    expect(deckDifferences(deck(facts))).toEqual([]);
    expect(deckDifferences(deck(entriesOf(STANDARD_DECK)))).toEqual([]);
  });

  test("replaces a known id where it stands, adds a new one at the end, and removes", () => {
    const made = deck({
      challenges: [
        { ...ambush, id: "constructor", name: "New" },
        { ...ambush, initiative: false },
      ],
      remove: ["rigged-infrastructure"],
      difficulties: { hard: { hp: 2 } },
    });
    expect(made.challenges.ids).toEqual([...STANDARD_DECK.challenges.ids.slice(1), "constructor"]);
    expect(made.challenges.get("ambush")).toEqual({ ...STANDARD_DECK.challenges.get("ambush"), initiative: false });
    expect(deckDifferences(made)).toMatchObject([
      { kind: "level", difficulty: "hard", after: { operators: 2, hp: 2, shots: 1 } },
      { kind: "changed", id: "ambush", fields: ["initiative"] },
      { kind: "added", id: "constructor" },
      { kind: "removed", id: "rigged-infrastructure" },
    ]);
  });

  test("has all its faults named at once", () => {
    const [target] = facts.hvts;
    expect(
      faultsOf({
        operators: [{ ...facts.operators[0], archetype: "wizard", skills: { Luck: 1 } }, 7],
        hvts: [{ ...target, vulnerability: { ...target.vulnerability, threshold: 3 }, attacks: [] }],
        challenges: [
          { ...ambush, name: " ", variables: ambush.variables.with(2, { treshold: 4 }) },
          ambush,
          { ...ambush, id: "kai-brennan", text: "\u001b[2J" },
        ],
        scenarios: [{ id: "night", name: "Night", changes: [{ challenge: "disinformation", thresholds: 2 }] }],
        remove: ["disinformation", "nothing"],
        difficulties: { easy: { operators: 5, hp: 0, shots: 1.5 }, brutal: {} },
      }).sort(),
    ).toEqual(
      [
        "kai-brennan operators.0.archetype wrong",
        "kai-brennan operators.0.skills.Luck wrong",
        "null operators.1 wrong",
        "raheel-al-saidani hvts.0.vulnerability.threshold wrong",
        "raheel-al-saidani hvts.0.attacks wrong",
        "ambush challenges.0.name wrong",
        "ambush challenges.0.variables.2.threshold missing",
        "ambush challenges.0.variables.2.treshold unknown-field",
        "ambush challenges.1.id id-twice",
        "kai-brennan challenges.2.text wrong",
        "kai-brennan challenges.2.id id-taken",
        "night scenarios.0.changes.0.thresholds wrong",
        "night scenarios.0.changes.0.challenge no-such-challenge",
        "null remove.1 nothing-to-remove",
        "null difficulties.easy.operators wrong",
        "null difficulties.easy.hp wrong",
        "null difficulties.easy.shots wrong",
        "null difficulties.brutal unknown-field",
      ].sort(),
    );
  });

  test("holds at most 40 challenges and 64 of each other kind, and enough to deal", () => {
    const without = (pile, left) => ({ remove: STANDARD_DECK[pile].ids.slice(left) });
    expect(faultsOf({ challenges: copies(ambush, 22) })).toEqual([]);
    expect(faultsOf({ challenges: copies(ambush, 23) })).toEqual(["null challenges too-many"]);
    expect(faultsOf({ hvts: copies(facts.hvts[0], 35) })).toEqual(["null hvts too-many"]);
    expect(faultsOf({ hvts: Array(100_000).fill(0) })).toEqual(["null hvts wrong"]);
    for (const [pile, fewest] of Object.entries({ challenges: 8, targets: 6, operators: 4, scenarios: 1 })) {
      expect(faultsOf(without(pile, fewest))).toEqual([]);
      expect(faultsOf(without(pile, fewest - 1))).toEqual([expect.stringContaining("too-few")]);
    }
  });

  test("is read with a BOM or as UTF-16, and refused past 256 KB", () => {
    const json = `\ufeff${JSON.stringify(file())}`;
    for (const encoding of ["utf8", "utf16le"] as const)
      expect(readDeck(Buffer.from(json, encoding))).toEqual({ ok: true, value: file() });
    expect(readDeck(Buffer.from(json.padEnd(256 * 1024)))).toMatchObject({ kind: "deck-too-large" });
    const wordy = { ...ambush, variables: Array(6).fill({ threshold: 3, text: "é".repeat(2000) }) };
    expect(parseDeck(file({ challenges: copies(wordy, 12) }))).toMatchObject({ kind: "deck-too-large" });
  });

  test("has an id that follows from its content alone", () => {
    expect(deckId({ name: "Test", deck: 1 })).toBe(deckId(file()));
    expect(deckId(file({ name: "Other" }))).not.toBe(deckId(file()));
  });
});

describe("a scenario's changes", () => {
  const variables = [2, 3, 4, 5, 6, 6].map((threshold) => ({ threshold }));
  const changed = deck({
    challenges: [{ ...ambush, variables }],
    scenarios: [
      { id: "up", name: "Up", changes: [{ challenge: "ambush", thresholds: 1, initiative: false, good: "sniper" }] },
      { id: "down", name: "Down", changes: [{ challenge: "ambush", thresholds: -1 }] },
    ],
  });
  const inPlay = (card) =>
    orThrow(apply(startingPosition({ mode: "solo", difficulty: "easy" }, changed), { type: "scenario", card }));
  const thresholds = ({ deck }) => Object.values(deck.challenges.get("ambush").variables).map((each) => each.threshold);

  test("move all six thresholds within 2 to 6, for that mission alone", () => {
    expect(thresholds(inPlay("up"))).toEqual([3, 4, 5, 6, 6, 6]);
    expect(thresholds(inPlay("down"))).toEqual([2, 2, 3, 4, 5, 5]);
    expect(inPlay("hostage-rescue").deck).toBe(changed);
    expect(startingPosition(inPlay("up")).deck).toBe(changed);
    expect(underScenario(inPlay("down").deck, "up")).toBe(inPlay("up").deck);
  });

  test("set initiative, and count an archetype as Good", () => {
    const roll = (id) => deployRoll(inPlay("up").deck, DEFAULT_OPTIONS, { id, health: "active" }, "ambush", 1);
    expect(roll("kai-brennan")).toMatchObject({ proficiency: "good", needs: 3 });
    expect(roll("cass-murtagh")).toMatchObject({ proficiency: "good", pressure: false });
  });
});

test("a record in format 2 carries its deck, through redaction and a file", () => {
  const pooled = withPool(file({ difficulties: { medium: { hp: 6 } } }), STANDARD_DECK.operators.ids.slice(0, 4));
  const record = randomMatch({ mode: "duel", difficulty: "medium" }, seededRandom(1), deckFrom(pooled));
  const read = orThrow(parseRecord(JSON.parse(JSON.stringify(redact(record, "spectator")))));
  expect(read).toMatchObject({ format: 2, deck: pooled });
  expect(fold(read).position).toEqual(fold(record).position);
  expect(fold(read).moments[0].before.hp).toBe(6);
  expect(parseRecord({ ...read, deck: undefined })).toMatchObject({ kind: "deck-missing" });
  expect(parseRecord({ ...read, format: 1 })).toMatchObject({ kind: "deck-in-format-1" });
  expect(parseRecord({ ...read, deck: { deck: 1 } })).toMatchObject({ kind: "bad-deck" });
});

test("a match is refused when the deck's roster cannot deal its team", () => {
  const pool = ["the-sniper", "the-hacker", "the-medic", "kai-brennan"];
  const settings = { deck: deckFrom(withPool(file(), pool)), mode: "duel", difficulty: "medium" };
  expect(whyNotSettings(settings)).toMatchObject({ kind: "roster-too-small", values: { wanted: 3, given: 1 } });
  expect(usualRoster(settings)).toBe("all");
  expect(whyNotSettings({ ...settings, options: { roster: "all" } })).toBeNull();
  expect(whyNotSettings({ ...settings, options: { roster: "all", balancedDraw: true } })).toEqual({
    kind: "no-balanced-draw",
  });
});
