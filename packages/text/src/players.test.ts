import { BOT_NAMES, seatName } from "@hvt/protocol";
import { expect, test } from "vitest";
import { DELETED_NAME, GUEST_SUFFIX, NAMELESS, shownName, spectatorName } from "./players.ts";
import { inLanguage } from "./translation/language.ts";

const MADE_UP = [
  seatName("", ["Mara"]),
  spectatorName(12),
  BOT_NAMES[1],
  DELETED_NAME,
  NAMELESS,
  `Mara${GUEST_SUFFIX}`,
];

test("the names that the server makes up are read in the reader's language", async () => {
  const german = ["Spieler 2", "Zuschauer 12", "Rekrut-Bot", "Gelöschtes Profil", "Anonym", "Mara (Gast)"];
  expect(await inLanguage("de", () => MADE_UP.map(shownName))).toEqual(german);
});

test("in English they are as they were sent", () => {
  const names = [...MADE_UP, ...Object.values(BOT_NAMES)];
  expect(names.map(shownName)).toEqual(names);
});

test("people's names stay", async () => {
  const names = ["Mara", "Player One", "Elite", "Spectator 1 fan", "{name} <b>"];
  expect(await inLanguage("ja", () => names.map(shownName))).toEqual(names);
});
