import { choicesOf, fold, PRESETS, redact } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { expect, onTestFinished, test } from "vitest";
import { costliestDeck, matchWithTeam, upTo } from "../../../../tests/support/decks.ts";
import { BotPools } from "./pools.ts";

const SOLVED = { type: "the solver's move" };

function viewOn(deck) {
  const record = matchWithTeam(deck, { options: PRESETS.versus }, ["medic", "hacker", "spy"], seededRandom(1));
  return redact(upTo(record, "deploy"), "operators");
}

test("bots on a deck that never finish thinking hold one worker, take none from the standard deck, and still move", async () => {
  const held = [];
  const solve = (view) => {
    if (view.deck) held.push(view);
    return { step: view.deck ? new Promise(() => {}) : Promise.resolve(SOLVED), stop: () => {} };
  };
  const pools = new BotPools({ workers: ({ most = 2 } = {}) => ({ count: most, solve, close: async () => {} }) });
  onTestFinished(() => pools.close());
  const ask = (view, withinMs) => pools.think(view, 3, { withinMs, signal: new AbortController().signal });
  const costly = viewOn(costliestDeck(seededRandom(1)));
  for (let match = 0; match < 50; match++) ask(costly, 60_000).catch(() => {});

  expect(await ask(viewOn(undefined), 120_000)).toBe(SOLVED);
  expect(held).toHaveLength(1);
  expect(choicesOf(fold(costly).position, "operators")).toContainEqual(await ask(costly, 0));
});
