import { judgeLegs, orThrow, type Difficulty } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { DIFFICULTY_NAMES } from "@hvt/text";
import { SingleBar } from "cli-progress";
import { BotFault } from "../program-bot.ts";
import { Assessors } from "./assessors.ts";
import { contender, type Contender } from "./contender.ts";
import { figuresOf, table, type Outcome } from "./figures.ts";
import { prepareFolder, saveSeries } from "./lost-series.ts";
import { playSeries, type Pair } from "./play-series.ts";

export interface ArenaFlags {
  readonly series: number;
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly timeout: number;
  readonly saveLost?: string;
  readonly json?: boolean;
}

/** A bar on a terminal, and elsewhere a line for each tenth. */
function progressTo(total: number): { increment: () => void; stop: () => void } {
  if (process.stderr.isTTY) {
    const format = "{bar} {value}/{total} series, {duration_formatted}";
    // Line wrapping is left on, since Ctrl-C would leave it off in the terminal.
    const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true });
    bar.start(total, 0);
    return bar;
  }
  let done = 0;
  const increment = () => {
    if (++done % Math.ceil(total / 10) === 0 || done === total) console.error(`${done}/${total} series`);
  };
  return { increment, stop: () => undefined };
}

async function playAll(bots: Pair<Contender>, { series, seed, difficulty, saveLost }: ArenaFlags): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const seeds = seededRandom(seed);
  const assessors = new Assessors();
  const progress = progressTo(series);
  try {
    for (let index = 0; index < series; index++) {
      // The bots take turns to have the operators first.
      const order = index % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const);
      const inOrder = <Item>(pair: Pair<Item>): Pair<Item> => [pair[order[0]], pair[order[1]]];
      const legs = await playSeries(difficulty, inOrder(bots), seeds).catch((error: unknown) => {
        if (!(error instanceof BotFault)) throw error;
        throw new BotFault(`The arena stopped in series ${index + 1} of seed ${seed}.\n${error.message}`);
      });
      const leg = orThrow(judgeLegs(...legs)).winner;
      const winner = leg && order[leg === 1 ? 0 : 1];
      if (saveLost !== undefined && winner === 1) await saveSeries(saveLost, seed, index + 1, legs);
      await assessors.start(legs, (scores) => {
        outcomes[index] = { winner, scores: inOrder(scores) };
        progress.increment();
      });
    }
    await assessors.finish();
    return outcomes;
  } finally {
    await assessors.close();
    progress.stop();
  }
}

function print([one, other]: Pair<Contender>, outcomes: readonly Outcome[], flags: ArenaFlags): void {
  const { series, seed, difficulty, saveLost } = flags;
  const figures = figuresOf(outcomes);
  const lines = [
    `${series} ${DIFFICULTY_NAMES[difficulty]} Versus series (seed ${seed}). After each ± is the standard error.`,
    "",
    ...table([one.name, other.name], figures),
    ...(saveLost === undefined ? [] : ["", `The first bot lost ${figures.wins[1]} series, saved in ${saveLost}`]),
  ];
  console.log(flags.json ? JSON.stringify({ ...figures, seed, difficulty }) : lines.join("\n"));
}

export async function runArena(first: string, second: string, flags: ArenaFlags): Promise<void> {
  const started: Contender[] = [];
  const start = (bot: string) => {
    const made = contender(bot, flags.timeout);
    started.push(made);
    return made;
  };
  try {
    if (flags.saveLost !== undefined) await prepareFolder(flags.saveLost);
    const bots = [start(first), start(second)] as const;
    print(bots, await playAll(bots, flags), flags);
  } catch (error) {
    if (flags.json && error instanceof Error) console.log(JSON.stringify({ error: error.message }));
    throw error;
  } finally {
    await Promise.all(started.map(async ({ close }) => close?.()));
  }
}
