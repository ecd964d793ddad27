import { STANDARD_DECK } from "@hvt/rules";
import { inLanguage, worded } from "@hvt/text";
import { expect, test } from "vitest";
import { filterEntries } from "./catalogue.ts";

const found = (language, filter) =>
  inLanguage(language, () =>
    filterEntries(worded(STANDARD_DECK), { search: "", kind: "", archetype: "", faction: "", ...filter }).map(
      ({ card }) => card.id,
    ),
  );

test.each([
  ["en", "AMBUSH", "ambush"],
  ["es", "desafio emboscada", "ambush"],
  ["es", "medico", "amara-diallo"],
  ["de", "huerde hinterhalt", "ambush"],
  ["de", "schutze", "kai-brennan"],
  ["ja", "待ち伏せ", "ambush"],
  ["ja", "すないぱー", "kai-brennan"],
  ["ja", "ＩＲＯＮＷＡＬＬ", "cass-murtagh"],
])("in %s, %s finds %s among a few", async (language, search, id) => {
  const ids = await found(language, { search });
  expect(ids).toContain(id);
  expect(ids.length).toBeLessThan((await found(language, {})).length / 4);
});

test.each(["es", "de", "ja"])("a faction has the same cards in %s as in English", async (language) => {
  for (const faction of ["NAF", "EO", "UKE", "PCU", "SCA", "NCB", "ACU"])
    expect(await found(language, { faction })).toEqual(await found("en", { faction }));
});
