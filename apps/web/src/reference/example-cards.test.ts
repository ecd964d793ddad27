import { enlist, pileOf, STANDARD_DECK as deck, startingPosition } from "@hvt/rules";
import { expect, test } from "vitest";
import { exampleCards } from "./example-cards.ts";

test("the examples at a table use its team and its target", () => {
  const team = ["liang-fei", "naima-diop"];
  const position = {
    ...startingPosition({ mode: "duel", difficulty: "hard" }),
    team: team.map((id) => enlist(deck, id)),
    target: "harlan-vex",
  };
  expect(exampleCards(deck, position)).toMatchObject({ team, operator: "liang-fei", target: "harlan-vex" });
});

test("before the deal, they use a team of the table's size from its roster", () => {
  const position = startingPosition({ mode: "solo", difficulty: "hard", options: { roster: "generic" } });
  expect(exampleCards(deck, position).team).toEqual(["the-sniper", "the-hacker"]);
});

test("a deck without the usual cards lends its own", () => {
  const challenges = pileOf([["home-made", deck.challenges.get("ambush")]]);
  expect(exampleCards({ ...deck, challenges }).challenge).toBe("home-made");
});
