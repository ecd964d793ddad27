import { deckDifferences, deckFrom, wholeDeckOf } from "@hvt/rules";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { inLanguage } from "../translation/language.ts";
import { readSheets, SHEET_KINDS, writeSheet } from "./index.ts";

const BASE = { deck: 1, name: "Mine" };
const STANDARD = wholeDeckOf(BASE);
const sheet = (text, name = "cards.csv") => ({ name, bytes: typeof text === "string" ? Buffer.from(text) : text });
const sheetsOf = (file) => SHEET_KINDS.map((kind) => sheet(writeSheet(wholeDeckOf(file), kind), `${kind}.csv`));
const rowsOf = (kind, deck = STANDARD) => Papa.parse(writeSheet(deck, kind), { skipEmptyLines: true }).data;
const read = (rows, options) => readSheets(BASE, [sheet(Papa.unparse(rows, options))]);

const AWKWARD = ["=1+1", "+x", "-x", "@x", "'=x", "007", "1/2", "TRUE", 'a "b", c; d', "two\nlines", "'tis", "Żółć 🎲"];
const ODD = {
  ...BASE,
  operators: AWKWARD.map((name, index) => ({
    id: `odd-${index}`,
    name,
    text: name,
    archetype: "driver",
    faction: null,
    init: true,
    skills: { "Locks, keys; bolts": 6, "Level 2": 3 },
    emblem: "crown",
  })),
  challenges: [{ ...STANDARD.challenges[0], skillFocus: ["Wires, mostly"], ordinary: [] }],
  scenarios: [
    {
      id: "fog",
      name: "Fog",
      changes: [{ challenge: "disinformation", thresholds: -1, initiative: false, good: "recon" }],
    },
  ],
  remove: ["ambush"],
  difficulties: { hard: { hp: 5 } },
};

test("the standard deck's sheets change nothing", () => {
  expect(readSheets(BASE, sheetsOf(BASE))).toEqual({ ok: true, value: BASE });
});

test("a deck comes back from its sheets as it was, whatever its words", () => {
  const { value, faults } = readSheets(BASE, sheetsOf(ODD).reverse());
  expect(faults).toBeUndefined();
  expect(deckDifferences(deckFrom(value), deckFrom(ODD))).toEqual([]);
});

test("no exported text would be a formula, a number or a date in a spreadsheet", () => {
  const names = rowsOf("operators", wholeDeckOf(ODD)).map(([, name]) => name);
  expect(names.slice(-AWKWARD.length, -4)).toEqual(["'=1+1", "'+x", "'-x", "'@x", "''=x", "'007", "'1/2", "'TRUE"]);
});

test.each(SHEET_KINDS)("%s, as a spreadsheet and its user would save them, are the same", (kind) => {
  const [header, ...rows] = rowsOf(kind);
  const typed = (cell, index) => {
    if (/threshold/i.test(header[index])) return `${cell}+`;
    if (/^(Card id|Archetype|Good|Ordinary|Weak to|Faction|Tag \d|Difficulty)$/.test(header[index]))
      return cell.toUpperCase();
    return { yes: "TRUE", no: "False" }[cell] ?? ` ${cell} `;
  };
  const table = [
    [...header.map((each) => each.toUpperCase()), "Notes"],
    [],
    ...rows.map((row) => [...row.map(typed), "hm"]),
  ];
  const saved = [["My deck, version 2"], [], ...table.map((row) => ["", ...row.toReversed(), ""]), ["", "", ""]];
  for (const delimiter of [";", "\t", ","]) expect(read(saved, { delimiter })).toEqual({ ok: true, value: BASE });
});

test("no-break spaces, full-width characters and a column of remarks change nothing", () => {
  const wide = { 2: "２", Hacker: "Ｈａｃｋｅｒ" };
  const [header, ...rows] = rowsOf("hvts");
  const pasted = rows.map((row) => [...row.map((cell) => wide[cell] ?? cell.replaceAll(" ", "\u00A0")), "hm"]);
  expect(read([[...header, "Remarks"], ...pasted])).toEqual({ ok: true, value: BASE });
});

test.each([
  ["utf16le", "\uFEFF"],
  ["latin1", ""],
])("a sheet in %s keeps its accents", (encoding, mark) => {
  const csv = `${mark}sep=;\rName;Place\rCafé;Zürich\r`;
  expect(readSheets(BASE, [sheet(Buffer.from(csv, encoding))]).value.scenarios).toEqual([
    { id: "cafe", name: "Café", place: "Zürich" },
  ]);
});

test("a card with no id is known by its name, and keeps what the sheet has no column for", () => {
  const rows = STANDARD.challenges.map(({ name, variables }, index) => [
    name,
    index === 0 ? 6 : variables[1].threshold,
  ]);
  const [{ variables, ...first }] = STANDARD.challenges;
  expect(read([["name", "threshold 2"], ...rows]).value).toEqual({
    ...BASE,
    challenges: [{ ...first, variables: variables.with(1, { ...variables[1], threshold: 6 }) }],
  });
});

test("every fault is named at once, with its row, column and cause", () => {
  const rows = rowsOf("challenges");
  rows[0][25] = "Emblm";
  rows[1][7] = "7";
  rows[2][2] = "maybe";
  rows[2][10] = "3-4";
  rows[3][0] = rows[4][0];
  rows[5][1] = "";
  expect(read([["Title"], ...rows]).faults).toEqual([
    expect.stringMatching(/^cards.csv, row 2, column Z \("Emblm"\) is not a column of challenges/),
    "cards.csv, row 3, column H (Threshold 1) must be a whole number from 2 to 6, not 7.",
    'cards.csv, row 4, column C (Initiative) must be yes or no, not "maybe".',
    'cards.csv, row 4, column K (Threshold 2) must be a whole number, such as 4 or 4+, not "3-4".',
    "cards.csv, row 6, column A (Card id) is used by an earlier card too.",
    expect.stringMatching(/^cards.csv, row 7, column B \(Name\) must be plain text/),
  ]);
});

test.each([
  ["", "is empty"],
  ["PK\u0003\u0004", "is not a CSV file"],
  ["just,words\n1,2", "has no row of headings"],
  ["Name,Text\nA,B", "row 1 could head operators, targets, challenges or scenarios"],
  ['Name,Place\nA,B\n"C,D\nE,F', "row 3 has a quotation mark"],
  ["Name,Place,place\nA,B,C", "row 1, column C (Place) is there twice"],
  ["Name,Place\nA,B,C", 'row 2, column C holds "C"'],
  ["Name,Changes\nA,nowhere: thresholds +1", 'row 2, column B (Changes) names "nowhere"'],
  ["Difficulty,HP\nHard,9", "row 2, column B (HP) must be a whole number from 1 to 6, not 9"],
  ["Difficulty,HP\nHard,2\nhard,3", "row 3, column A (Difficulty) is in an earlier row too"],
  ["Name,Archetype\nSolo,Spy", "come to 1 operator, and a deal needs at least 4"],
  [`Name,Place\n${"A,B\n".repeat(65)}`, "has 65 scenarios, and the limit is 64"],
  ["x".repeat(1_100_000), "is larger than 1024 KB"],
])("bad sheet %# is refused", (csv, cause) => {
  expect(readSheets(BASE, [sheet(csv)]).faults).toEqual([expect.stringContaining(cause)]);
});

test("in another language a sheet is still written in English, and also takes the names that the site shows", async () => {
  const base = { deck: 1, name: "Mine" };
  const written = () => writeSheet(wholeDeckOf(base), "operators");
  expect(await inLanguage("de", written)).toBe(written());
  const read = (text) => () => readSheets(base, [{ name: "levels.csv", bytes: new TextEncoder().encode(text) }]);
  expect((await inLanguage("de", read("Difficulty;HP\nSchwer;4"))).value.difficulties.hard.hp).toBe(4);
  expect((await inLanguage("de", read("Difficulty;HP\nSchwer;viel"))).faults).toEqual([
    'levels.csv, Zeile 2, Spalte B (HP): "viel" passt nicht. Erwartet: eine ganze Zahl wie 4 oder 4+.',
  ]);
});
