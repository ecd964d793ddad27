import { actorOf, fold } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { lineText } from "@hvt/text";
import { expect, test } from "vitest";
import { foldMatch } from "../../session/record.ts";
import { missedLines } from "./missed.ts";

/** A duel up to the first step of this type. */
function upTo(type, more = {}) {
  const players = [
    { name: "Mara", side: "hvt" },
    { name: "Jonah", side: "operators" },
  ];
  const [record, random] = [{ format: 1, mode: "duel", difficulty: "medium", players, steps: [] }, seededRandom(1)];
  while (record.steps.at(-1)?.type !== type) record.steps.push(randomStep(fold(record).position, random));
  return foldMatch({ ...record, ...more });
}
const told = (...given) => missedLines(...given).map(lineText);

test("a player has missed what follows their own last move and what this browser last showed", () => {
  const match = upTo("deploy");
  const steps = match.moments.length;
  expect(told(match, "operators")).toEqual([]);
  expect(missedLines(upTo("variable"), "operators", steps - 2).map(({ step }) => step)).toEqual([steps - 2]);
  expect(told(upTo("variable"), "operators", steps - 1)).toEqual([]);
  expect(told(upTo("variable"), "hvt")).toEqual([]);
});

test("the bot's moves are news to the player that it makes them for", () => {
  const last = upTo("variable").moments.length - 1;
  expect(told(upTo("variable", { delegated: [last] }), "hvt")).toEqual([expect.stringMatching(/^Mara’s bot picks/)]);
});

test("the deal is no news, and nor is one's own resignation, but a time-out is", () => {
  const { record, moments } = upTo("target");
  const dealt = moments.filter(({ before }) => actorOf(before) === "chance").map(({ step }) => step);
  const after = (...steps) => told(foldMatch({ ...record, steps: [...dealt, ...steps] }), "hvt");
  expect(after()).toEqual([]);
  expect(after({ type: "forfeit", side: "hvt", reason: "resign" })).toEqual([]);
  expect(after({ type: "forfeit", side: "hvt", reason: "timeout" }).at(-1)).toMatch(/Mara ran out of time/);
});
