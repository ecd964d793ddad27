import { STANDARD_DECK as deck } from "@hvt/rules";
import { expect, test } from "vitest";
import { dossierOf } from "./dossiers.ts";

test("every named operator and every target has a dossier", () => {
  const named = deck.operators.ids.filter((id) => deck.operators.get(id).faction);
  expect(deck.operators.ids.filter((id) => dossierOf("operator", id))).toEqual(named);
  expect(deck.targets.ids.filter((id) => !dossierOf("target", id))).toEqual([]);
});

test.each(["home-made", "constructor", "kai-brennan"])("a target called %s, from another deck, has none", (id) => {
  expect(dossierOf("target", id)).toBeUndefined();
});
