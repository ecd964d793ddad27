import { DIFFICULTY_IDS, PRESETS, type Preset } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { BALANCE_MODES, measureBalance, type BalanceCase, type WinRate } from "@hvt/solver";
import { DIFFICULTY_NAMES } from "@hvt/text";
import { SingleBar } from "cli-progress";
import { points } from "./percent.ts";

export interface BalanceFlags {
  readonly deals: number;
  readonly seed: number;
  readonly json?: boolean;
}

type Row = BalanceCase & WinRate;

const METHOD = [
  "The mean of `open` at the draw: best play by both sides, with every card face up.",
  "Teams and challenges are dealt at random, and so is a solo target.",
  "In a duel the HVT player takes the target of lowest estimated `blind`, and the best draft.",
];

const COLUMNS = BALANCE_MODES.flatMap((mode) => (Object.keys(PRESETS) as Preset[]).map((preset) => ({ mode, preset })));
const CASES = DIFFICULTY_IDS.flatMap((difficulty) => COLUMNS.map((column) => ({ difficulty, ...column })));

function measureAll({ deals, seed }: BalanceFlags): Row[] {
  const format = "{bar} {percentage}% {name}";
  // Line wrapping is left on, since Ctrl-C would leave it off in the terminal.
  const bar = process.stderr.isTTY ? new SingleBar({ format, clearOnComplete: true, linewrap: true }) : null;
  bar?.start(CASES.length * deals, 0, { name: "" });
  const rows = CASES.map((which, index) => {
    const name = `${DIFFICULTY_NAMES[which.difficulty]}, ${which.mode}, ${which.preset}`;
    if (!bar) console.error(`${index + 1}/${CASES.length} ${name}`);
    return { ...which, ...measureBalance(which, deals, seededRandom(seed), () => bar?.increment({ name })) };
  });
  bar?.stop();
  return rows;
}

function table(rows: readonly Row[]): string[] {
  const line = (label: string, cells: string[]) => label.padEnd(10) + cells.map((cell) => cell.padStart(16)).join("");
  const figure = ({ winRate, standardError }: Row) => `${points(winRate)} ± ${(100 * standardError).toFixed(2)}`;
  const headings = COLUMNS.map(({ mode, preset }) => `${mode} ${preset}`);
  return [
    line("", headings),
    ...DIFFICULTY_IDS.map((id) => line(DIFFICULTY_NAMES[id], rows.filter((row) => row.difficulty === id).map(figure))),
  ];
}

export function printBalance(flags: BalanceFlags): void {
  const { deals, seed } = flags;
  const rows = measureAll(flags);
  const title = `The operators' win rate in %, with its standard error, over ${deals} deals a cell (seed ${seed}).`;
  if (flags.json) console.log(JSON.stringify({ method: METHOD.join(" "), deals, seed, rows }));
  else console.log([title, ...METHOD, "", ...table(rows)].join("\n"));
}
