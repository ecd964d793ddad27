import { commitmentTo, keyedStep, STANDARD_DECK, startingPosition, verify } from "@hvt/rules";
import { randomMatch, seededRandom } from "@hvt/rules/testing";
import { expect, test } from "vitest";
import { inLanguage, recordFaultText, refusalText, worded } from "./index.ts";

const setup = { mode: "duel", difficulty: "easy" };
const key = { secret: "ab".repeat(32), seeds: ["", ""] };
const record = { ...randomMatch(setup, seededRandom(3)), proof: { ...key, commitment: commitmentTo(key.secret) } };
const cards = [record.steps[0].card, keyedStep(key, startingPosition(setup), 0).card];

test.each(["en", "es", "de", "ja"])("in %s, a forged deal is told by its cards' names", async (language) => {
  await inLanguage(language, () => {
    const text = recordFaultText(verify(record), record);
    for (const id of cards) {
      expect(text).toContain(worded(STANDARD_DECK).scenarios.get(id).name);
      expect(text).not.toContain(id);
    }
  });
});

test("any other fault reads as its refusal", () => {
  const unproven = { ...record, proof: undefined };
  expect(recordFaultText(verify(unproven), unproven)).toBe(refusalText(verify(unproven)));
});
