import { accuracyError, accuracyOf, type CostAndStake } from "@hvt/solver";
import { points } from "../percent.ts";
import { printable } from "../record-files.ts";
import type { Pair } from "./play-series.ts";

/** One series, with the bots in the order in which they were named. */
export interface Outcome {
  readonly winner: 0 | 1 | null;
  readonly scores: Pair<CostAndStake>;
}

interface Tally<Count> {
  readonly wins: Pair<Count>;
  readonly draws: Count;
  readonly accuracy: Pair<number | null>;
}

export interface Figures extends Tally<number> {
  /** Each is in the unit of its figure, and `null` after a single series. */
  readonly standardError: Tally<number | null>;
  readonly series: number;
}

const both = <Value>(of: (bot: 0 | 1) => Value): Pair<Value> => [of(0), of(1)];

export function figuresOf(outcomes: readonly Outcome[]): Figures {
  const series = outcomes.length;
  const count = (winner: Outcome["winner"]) => outcomes.filter((outcome) => outcome.winner === winner).length;
  // The formula gives 0 for none or all, so those get the error of a count that is one away, which is 1.
  const countError = (winner: Outcome["winner"]) =>
    series < 2 ? null : Math.sqrt((count(winner) * (series - count(winner))) / (series - 1)) || 1;
  const scoresOf = (bot: 0 | 1) => outcomes.map(({ scores }) => scores[bot]);
  return {
    wins: both(count),
    draws: count(null),
    accuracy: both((bot) => accuracyOf(scoresOf(bot))),
    standardError: {
      wins: both(countError),
      draws: countError(null),
      accuracy: both((bot) => accuracyError(scoresOf(bot))),
    },
    series,
  };
}

export function table(names: Pair<string>, { wins, draws, accuracy, standardError, series }: Figures): string[] {
  const width = Math.max("Drawn".length, ...names.map((name) => name.length));
  const line = (label: string, ...cells: string[]) =>
    printable(label).padEnd(width) + cells.map((cell) => cell.padStart(16)).join("");
  const share = (figure: number | null, error: number | null, whole = 1) =>
    figure === null ? "none" : points(figure / whole) + (error === null ? "" : ` ± ${points(error / whole)}`);
  return [
    line("", "Series", "Share in %", "Accuracy in %"),
    ...both((bot) =>
      line(
        names[bot],
        String(wins[bot]),
        share(wins[bot], standardError.wins[bot], series),
        share(accuracy[bot], standardError.accuracy[bot]),
      ),
    ),
    line("Drawn", String(draws), share(draws, standardError.draws, series)),
  ];
}
