import { parseArgs } from "node:util";
import { seededRandom } from "@hvt/rules/testing";
import { botMove } from "@hvt/solver";
import { findPuzzle, PUZZLE_LEVELS } from "@hvt/solver/puzzles";

const { values: flags } = parseArgs({ options: { puzzles: { type: "string", default: "40" } } });
const TRIES = 10;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (values) => Math.round(100 * mean(values));
const cpuMs = () => process.threadCpuUsage().user / 1000;

function solvedBy(strength, { view, moves, answers }, random) {
  const right = moves.slice(0, answers).map(({ step }) => JSON.stringify(step));
  return mean(Array.from({ length: TRIES }, () => right.includes(JSON.stringify(botMove(view, strength, random)))));
}

/** A run of puzzles at one level, asked for as the site asks. */
function measure(level) {
  const random = seededRandom(level);
  const run = [];
  for (let index = 0; index < Number(flags.puzzles); index++) {
    const [before, last] = run.slice(-2).map(({ side }) => side);
    const side = last && before === last ? (last === "hvt" ? "operators" : "hvt") : undefined;
    const unlike = run.slice(-2).map(({ kind }) => kind);
    const start = cpuMs();
    const puzzle = findPuzzle(`0${level}${index.toString(16).padStart(4, "0")}`, { level, side, unlike });
    run.push({ ...puzzle, ms: cpuMs() - start, veteran: solvedBy(2, puzzle, random) });
  }
  const times = run.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  console.log(
    `Level ${level}:`,
    [...Map.groupBy(run, ({ kind }) => kind)].map(([kind, { length }]) => `${kind} ${length}`).join(", "),
  );
  return {
    level,
    "median ms": times[times.length >> 1],
    "slowest ms": times.at(-1),
    "HVT %": percent(run.map(({ side }) => side === "hvt")),
    "lead, points": Number((100 * mean(run.map(({ lead }) => lead))).toFixed(1)),
    "guess %": percent(run.map(({ answers, moves }) => answers / moves.length)),
    "Veteran %": percent(run.map(({ veteran }) => veteran)),
    "longest code": Math.max(...run.map(({ code }) => code.length)),
  };
}

console.table(Array.from({ length: PUZZLE_LEVELS }, (_, index) => measure(index + 1)));
