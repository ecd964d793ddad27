import { expect, test } from "vitest";
import { cut, DEFAULT_OPTIONS, differencesBetween, fold } from "../index.ts";
import { randomMatch, seededRandom } from "../testing.ts";

const players = [
  { side: "hvt", name: "Mara" },
  { side: "operators", name: "Jonah" },
];
const proof = { commitment: "aa", secret: "bb", seeds: ["01", "02"] };
const record = { ...randomMatch({ mode: "duel", difficulty: "medium" }, seededRandom(1)), players, proof };
const resignation = { type: "forfeit", side: fold(record).position.phase.winner, reason: "resign" };
const reversedKeys = (object) => Object.fromEntries(Object.entries(object).reverse());

test.each([
  ["the order of keys", { steps: record.steps.map(reversedKeys), players: players.map(reversedKeys) }, []],
  ["defaults written out", { options: DEFAULT_OPTIONS, pickedTeam: false, void: false }, []],
  [
    "swapped names",
    { players: players.map(({ side }, seat) => ({ side, name: players[1 - seat].name })) },
    ["players"],
  ],
  ["a player made a bot", { players: players.with(0, { ...players[0], bot: 3 }) }, ["players"]],
  ["no players", { players: undefined }, ["players"]],
  ["another roster", { options: { roster: "all" } }, ["settings"]],
  ["a match said to be called off", { void: true }, ["result"]],
  ["a further seed", { proof: { ...proof, seeds: [...proof.seeds, ""] } }, ["proof"]],
])("records are compared part by part: %s", (_, edit, parts) => {
  expect(differencesBetween({ ...record, ...edit }, record)).toEqual(parts.map((part) => ({ part })));
});

test("a record that is cut short, or ends with a resignation, differs in its result and from that step on", () => {
  const short = cut(record, 6);
  const wanted = [{ part: "result" }, { part: "steps", step: 6 }];
  expect(differencesBetween(short, record)).toEqual(wanted);
  expect(differencesBetween(record, short)).toEqual(wanted);
  expect(differencesBetween({ ...short, steps: [...short.steps, resignation] }, record)).toEqual(wanted);
});
