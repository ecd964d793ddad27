import { CARD_LISTS, entriesOf, STANDARD_DECK } from "@hvt/rules";
import { expect, test } from "vitest";
import { inLanguage } from "../translation/index.ts";
import { cardToEdit, cardToKeep } from "./editing.ts";

const standard = entriesOf(STANDARD_DECK);

test.each(["en", "es", "de", "ja"])("a card that is opened in %s and left alone is kept as printed", (language) =>
  inLanguage(language, () => {
    for (const list of CARD_LISTS) {
      const shown = standard[list].map((card) => cardToEdit(list, card));
      expect(JSON.stringify(shown)).not.toContain("\u00ad");
      expect(shown.map((card) => cardToKeep(list, card))).toEqual(standard[list]);
    }
  }),
);

test("only the words that were edited are kept in the editor's language", () =>
  inLanguage("de", () => {
    const ambush = standard.challenges.find(({ id }) => id === "ambush");
    const shown = cardToEdit("challenges", ambush);
    expect([shown.name, shown.variables[1].text]).toEqual(["Hinterhalt", "Schützen in den Rohren"]);
    expect(cardToKeep("challenges", { ...shown, name: "Falle" })).toEqual({ ...ambush, name: "Falle" });
  }));
