import { expect, test } from "vitest";
import { t } from "../words/ui.ts";
import { bestLanguage, inLanguage, listText, percentText, wordsFor } from "./index.ts";

test("a browser gets the first of its languages that we have, or else English", () => {
  const lists = [["de-AT", "en"], ["fr", "ES-419"], ["fr"], [], ["constructor"]];
  expect(lists.map(bestLanguage)).toEqual(["de", "es", "en", "en", "en"]);
});

test("two readers served at once each get their own language, and English stays the default", async () => {
  const constant = wordsFor(["guest"], (key) => t(`page.${key}`));
  const read = () => [constant.guest, listText(["A", "B"]), percentText(0.125, 1)];
  expect(await Promise.all([inLanguage("de", read), inLanguage("ja", read)])).toEqual([
    ["Gast", "A und B", "12,5\u00a0%"],
    ["ゲスト", "A、B", "12.5%"],
  ]);
  expect(read()).toEqual(["Guest", "A and B", "12.5%"]);
});

test("a message's tags become parts", () => {
  expect(t.rich("page.credits").at(-1)).toEqual({ tag: "link", parts: ["Credits"] });
});
