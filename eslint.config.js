import js from "@eslint/js";
import prettier from "eslint-config-prettier";
import vue from "eslint-plugin-vue";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { NO_RAW_SENTENCE, NO_STALE_WORDS, TEMPLATE_RULES } from "./eslint.words.js";

/** Imports run one way: each part may use only the workspace packages listed for it. */
const MAY_IMPORT = {
  "packages/rules": [],
  "packages/solver": ["rules"],
  "packages/protocol": ["rules"],
  "packages/text": ["rules", "protocol"],
  "packages/client": ["rules", "protocol", "text"],
  "apps/server": ["rules", "solver", "protocol", "text"],
  "apps/web": ["rules", "solver", "protocol", "text", "client"],
  "apps/cli": ["rules", "solver", "protocol", "text", "client", "server"],
};

const NO_IO = { regex: "^node:", message: "This package runs in the browser too, and has no I/O of its own." };
const PURE = {
  regex: String.raw`^(?!@hvt/|\./|\.\./common/(refused|time|hashes|people)\.ts$)`,
  message: "A decision uses no store, timer or socket, and is handed its time and chance.",
};
const NO_ROOM = {
  regex: "^@hvt/client|/session/(?!record|series\\.ts)",
  message: "The table takes a match and a callback, never a room.",
};
const NO_FOLD = {
  regex: "^@hvt/rules$",
  importNames: ["fold", "replay"],
  message: "The site folds records in session/record.ts alone.",
};
const NO_ZOD_ARRAY = {
  selector: "MemberExpression[object.name='z'][property.name='array']",
  message: "Use listOf, which stops at the first bad item.",
};
const NO_CARD_LISTS = {
  selector: String.raw`[source.value=/(^\.|deck)\u002Fstandard\u002F/]`,
  message: "The card lists are private to the standard deck.",
};
const NO_STANDARD_DECK = {
  selector: "ImportSpecifier[imported.name='STANDARD_DECK']",
  message: "Take the deck from a position, from deckOf(record), or in the site from useDeck().",
};
const SOURCE = [NO_ZOD_ARRAY, NO_CARD_LISTS];

/** The only files that choose a deck, or compare one with the standard deck. */
const DECK_CHOOSERS = [
  "packages/rules/src/deck/{deck-from,differences,parse-deck,pool}.ts",
  "apps/web/src/{App.vue,print/sheets.ts}",
  "packages/text/src/cards/texts.ts",
];

function imports(folder, part, ...more) {
  const allowed = MAY_IMPORT[part].map((name) => `${name}\\b`).join("|") || "$";
  const patterns = [
    { regex: `^@hvt/(?!${allowed})`, message: "Imports run one way: see docs/architecture.md." },
    { regex: "^\\.\\./.*/src/", message: "Import another package by its name." },
    ...more,
  ];
  return {
    files: [`${folder}/**`],
    ignores: ["**/*.{test,config}.ts"],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(["dist", "data", "test-results", "playwright-report"]),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  vue.configs["flat/recommended"],
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { parser: ts.parser, projectService: true, extraFileExtensions: [".vue"] },
    },
    linterOptions: { noInlineConfig: true },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "no-restricted-syntax": ["error", NO_ZOD_ARRAY],
      "vue/no-v-html": "error",
      "vue/require-default-prop": "off",
    },
  },
  { files: ["**/*.test.ts", "tests/**", "**/*.config.ts", "**/*.js"], extends: [ts.configs.disableTypeChecked] },
  Object.keys(MAY_IMPORT).map((part) => imports(part, part, ...(/^packages|web$/.test(part) ? [NO_IO] : []))),
  imports("apps/server/src/match", "apps/server", PURE),
  { ...imports("apps/web/src", "apps/web", NO_IO, NO_FOLD), ignores: ["**/*.test.ts", "**/session/record.ts"] },
  imports("apps/web/src/table", "apps/web", NO_IO, NO_FOLD, NO_ROOM),
  {
    files: ["{apps,packages}/*/src/**"],
    ignores: ["**/*.test.ts", "packages/rules/src/deck/standard-deck.ts"],
    rules: { "no-restricted-syntax": ["error", ...SOURCE, NO_STANDARD_DECK] },
  },
  {
    files: ["{apps/web,packages/text}/src/**"],
    // A sheet's headings and spellings are a file format, which is English.
    ignores: ["**/*.test.ts", "packages/text/src/languages/**", "packages/text/src/sheets/{cells,columns,read}.ts"],
    rules: {
      "no-restricted-syntax": ["error", ...SOURCE, NO_STANDARD_DECK, NO_RAW_SENTENCE, NO_STALE_WORDS],
      ...TEMPLATE_RULES,
    },
  },
  { files: DECK_CHOOSERS, rules: { "no-restricted-syntax": ["error", ...SOURCE] } },
  // A deck's faults are all named at once, so its lists are checked to the end, after their length.
  {
    files: ["packages/rules/src/deck/deck-shape.ts"],
    rules: { "no-restricted-syntax": ["error", NO_CARD_LISTS, NO_STANDARD_DECK] },
  },
  {
    files: ["packages/{rules,solver}/src/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Randomness is passed in." },
        { object: "Date", property: "now", message: "Time is passed in." },
      ],
    },
  },
  // Playwright reads a fixture's needs from this pattern, even when it has none.
  {
    files: ["tests/support/pages.ts"],
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
  prettier,
);
