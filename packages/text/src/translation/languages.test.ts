import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { globSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as english from "../languages/english.ts";
import { LANGUAGES } from "../languages/list.ts";

const ROOT = new URL("../../../../", import.meta.url);
const SECTIONS = Object.keys(english);

function* elementsOf(elements) {
  for (const element of elements) {
    yield element;
    yield* elementsOf(element.children ?? []);
    for (const { value } of Object.values(element.options ?? {})) yield* elementsOf(value);
  }
}

/** A language may choose by a value that English only prints, so only names and tags have to agree. */
function placeholdersOf(message) {
  const named = [...elementsOf(parse(message))].filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound);
  return [...new Set(named.map(({ type, value }) => (type === TYPE.tag ? `<${value}>` : value)))].sort();
}

const mapValues = (messages, change) =>
  Object.fromEntries(Object.entries(messages).map(([key, message]) => [key, change(message)]));

describe.each(Object.keys(LANGUAGES))("%s", (language) => {
  test("has a file for each section, and no other", () => {
    const files = readdirSync(new URL(`../languages/${language}`, import.meta.url));
    expect(files.sort()).toEqual(SECTIONS.map((name) => `${name}.ts`).sort());
  });

  test.each(SECTIONS)("%s has the keys and placeholders of the English, and no blank", async (name) => {
    const { default: messages } = await import(`../languages/${language}/${name}.ts`);
    expect(mapValues(messages, placeholdersOf)).toEqual(mapValues(english[name], placeholdersOf));
    expect(Object.keys(messages).filter((key) => messages[key].trim() === "")).toEqual([]);
  });
});

test("no tag has the name of a value in its message, which it would hide", () => {
  const clashes = (names) => names.some((name) => names.includes(`<${name}>`));
  const messages = Object.values(english).flatMap(Object.values);
  expect(messages.filter((message) => clashes(placeholdersOf(message)))).toEqual([]);
});

const sources = globSync("{apps,packages}/*/src/**/*.{ts,vue}", { cwd: ROOT, exclude: ["**/*.test.ts"] }).map((file) =>
  readFileSync(new URL(file, ROOT), "utf8"),
);

// The keys of these come from the standard deck, and cards/worded.test.ts finds each of their messages on a card.
const FROM_THE_DECK = ["cardFaces", "cardDetails"];

test.each(SECTIONS.filter((name) => !FROM_THE_DECK.includes(name)))("every key of %s is used", (name) => {
  const code = sources.filter((source) => new RegExp(`/words/${name}(\\.ts)?"`).test(source)).join("\n");
  // A key such as `side.${side}.name` stands for a whole family. It must begin with plain text.
  const families = [...code.matchAll(/`(\w[\w.-]*\$\{[^`]*)`/g)].map(
    ([, key]) =>
      new RegExp(
        `^${key
          .split(/\$\{.*?\}/)
          .map(RegExp.escape)
          .join(".+")}$`,
      ),
  );
  const isUsed = (key) =>
    code.includes(`"${key}"`) || code.includes(`'${key}'`) || families.some((family) => family.test(key));
  expect(Object.keys(english[name]).filter((key) => !isUsed(key))).toEqual([]);
});
