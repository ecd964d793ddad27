import { deckFrom, type Deck, type Difficulty, type Preset } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { measureBalance, type BalanceCase, type WinRate } from "@hvt/solver";
import {
  BALANCE_CASES,
  comparer,
  comparisonOf,
  findingsOf,
  student,
  STUDY_FACTOR,
  type Mean,
} from "@hvt/solver/measure";
import { DIFFICULTY_NAMES, signedPoints } from "@hvt/text";
import { SingleBar } from "cli-progress";
import { cardTables } from "./balance-cards.ts";
import { requireDeck } from "./deck-files.ts";
import { points } from "./percent.ts";
import { printable } from "./record-files.ts";

export interface BalanceFlags {
  readonly deals: number;
  readonly seed: number;
  readonly deck?: string;
  readonly cards?: boolean;
  readonly difficulty?: Difficulty;
  readonly preset?: Preset;
  readonly json?: boolean;
}

type Row = BalanceCase & WinRate & { readonly standard?: WinRate; readonly difference?: Mean };

const METHOD = [
  "The mean of `open` at the draw: best play by both sides, with every card face up.",
  "Teams and challenges are dealt at random, and so is a solo target.",
  "In a duel the HVT player takes the target of lowest estimated `blind`, and the best draft.",
];

/** A bar on a terminal, and elsewhere a line for each part of the work. */
function showProgress(parts: number, deals: number) {
  const format = "{bar} {percentage}% {name}";
  // Line wrapping is left on, since Ctrl-C would leave it off in the terminal.
  const bar = process.stderr.isTTY ? new SingleBar({ format, clearOnComplete: true, linewrap: true }) : null;
  bar?.start(deals, 0, { name: "" });
  let begun = 0;
  return {
    part(name: string) {
      if (!bar) console.error(`${++begun}/${parts} ${name}`);
      return () => bar?.increment({ name });
    },
    stop: () => bar?.stop(),
  };
}

function repeat<Value>(deals: number, solve: (index: number) => Value, onDeal: () => void): Value[] {
  return Array.from({ length: deals }, (_, index) => {
    const value = solve(index);
    onDeal();
    return value;
  });
}

function measureRow(deck: Deck, which: BalanceCase, { deals, seed }: BalanceFlags, onDeal: () => void): Row {
  if (!deck.file) return { ...which, ...measureBalance(which, deals, seededRandom(seed), onDeal) };
  const compare = comparer(which, seed);
  const { before, after, difference } = comparisonOf(repeat(deals, (index) => compare(deck, index), onDeal));
  const rate = ({ mean, standardError }: Mean) => ({ winRate: mean, standardError });
  return { ...which, ...rate(after), standard: rate(before), difference };
}

function table(rows: readonly Row[], figure: (row: Row) => string): string[] {
  const line = (label: string, cells: string[]) => label.padEnd(10) + cells.map((cell) => cell.padStart(16)).join("");
  const headings = new Set(rows.map(({ mode, preset }) => `${mode} ${preset}`));
  const byDifficulty = [...Map.groupBy(rows, ({ difficulty }) => difficulty)];
  return [line("", [...headings]), ...byDifficulty.map(([id, cells]) => line(DIFFICULTY_NAMES[id], cells.map(figure)))];
}

/** Two decimals, or more for an error that would otherwise read as none. */
const ERROR_POINTS = new Intl.NumberFormat("en", {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  maximumSignificantDigits: 1,
  roundingPriority: "morePrecision",
});

function tables({ file }: Deck, rows: readonly Row[]): string[] {
  const error = (standardError: number) => `± ${ERROR_POINTS.format(100 * standardError)}`;
  const rate = (of?: WinRate) => (of ? `${points(of.winRate)} ${error(of.standardError)}` : "");
  const change = (of?: Mean) => (of ? `${signedPoints(of.mean, 2)} ${error(of.standardError)}` : "");
  if (!file) return table(rows, rate);
  return [
    ...["The standard deck", ...table(rows, ({ standard }) => rate(standard)), ""],
    ...[printable(file.name), ...table(rows, rate), ""],
    ...["The difference in points, on the same deals", ...table(rows, ({ difference }) => change(difference))],
  ];
}

export async function printBalance(flags: BalanceFlags): Promise<void> {
  const { deals, seed, difficulty, preset } = flags;
  const deck = deckFrom(flags.deck === undefined ? null : await requireDeck(flags.deck));
  const cases = BALANCE_CASES.filter(
    (which) => which.difficulty === (difficulty ?? which.difficulty) && which.preset === (preset ?? which.preset),
  );
  const duel = { difficulty: difficulty ?? "medium", preset: preset ?? "standard", deals: deals * STUDY_FACTOR };
  const progress = showProgress(
    cases.length + (flags.cards ? 1 : 0),
    cases.length * deals + (flags.cards ? duel.deals : 0),
  );
  const rows = cases.map((which) =>
    measureRow(
      deck,
      which,
      flags,
      progress.part(`${DIFFICULTY_NAMES[which.difficulty]}, ${which.mode}, ${which.preset}`),
    ),
  );
  const study = student(duel, seed);
  const cards =
    flags.cards &&
    findingsOf(
      deck,
      repeat(duel.deals, (index) => study(deck, index), progress.part("Cards")),
    );
  progress.stop();

  const title = `The operators' win rate in %, with its standard error, over ${deals} deals a cell (seed ${seed}).`;
  // Programs count on `rows` being the sixteen of the printed game, so Versus has a key of its own.
  const { printed = [], versus = [] } = Object.groupBy(rows, (row) => (row.preset === "versus" ? "versus" : "printed"));
  const json = { method: METHOD.join(" "), deals, seed, deck: deck.file?.name, rows: printed, versus };
  if (flags.json) console.log(JSON.stringify({ ...json, ...(cards && { cardsIn: duel, cards }) }));
  else console.log([title, ...METHOD, "", ...tables(deck, rows), ...(cards ? cardTables(duel, cards) : [])].join("\n"));
}
