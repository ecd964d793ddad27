import { parseArgs } from "node:util";
import { actorOf, chanceStep, FACES, fold, startingPosition, winnerOf } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { botDuel, resultWithoutLuck } from "@hvt/solver/testing";
import { botMoveAt } from "../../packages/solver/src/bots.ts";
import { rateMovesAt, rateOperatorMoves } from "../../packages/solver/src/moves.ts";
import { estimateTargets, rateTargetsAt } from "../../packages/solver/src/targets.ts";
import { after, valueOf } from "../../packages/solver/src/value.ts";
import { mean, points, withError } from "./figures.ts";
import { habits } from "./habits.ts";
import { botsInSeries } from "./series.ts";

const count = (fallback) => ({ type: "string", default: String(fallback) });
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: count(150), deals: count(40), series: count(150), assessed: count(50) },
});
const STRENGTHS = [1, 2, 3];
const MEDIUM = { difficulty: "medium" };

function ladder(games) {
  const cells = STRENGTHS.map(() => STRENGTHS.map(() => []));
  for (let game = 0; game < games; game++) {
    for (const hvt of STRENGTHS) {
      for (const operators of STRENGTHS) {
        const record = botDuel(MEDIUM, { operators, hvt }, seededRandom(game), seededRandom(-1 - game));
        const won = Number(winnerOf(fold(record).position) === "operators");
        cells[operators - 1][hvt - 1].push({ won, withoutLuck: resultWithoutLuck(record) });
      }
    }
  }
  const print = (title, measure) => {
    const figure = (cell) => withError(cell.map(measure), 1);
    const row = (each) => Object.fromEntries(each.map((cell, index) => [`HVT ${index + 1}`, figure(cell)]));
    console.log(title);
    console.table(Object.fromEntries(cells.map((each, index) => [`Operators ${index + 1}`, row(each)])));
  };
  print(
    `The operators' wins in ${games} Medium duels a pairing, Standard, in % with the standard error`,
    ({ won }) => won,
  );
  print("The same duels, with the luck of the dice taken out", ({ withoutLuck }) => withoutLuck);
}

/** The exact chance that these operators win, over every roll, against an HVT player who answers them best. */
function policyValue(start, choose) {
  const known = new Map();
  function value(position) {
    if (winnerOf(position) || position.profile !== null) return valueOf(position, "open");
    const { phase, team, cleared, variable } = position;
    if (phase.kind === "roll") return mean(FACES.map((die) => value(after(position, { type: "roll", die }))));
    const key = JSON.stringify([team, cleared, variable]);
    if (!known.has(key)) {
      const steps =
        actorOf(position) === "hvt" ? FACES.map((number) => ({ type: "variable", number })) : [choose(position)];
      known.set(key, Math.min(...steps.map((step) => value(after(position, step)))));
    }
    return known.get(key);
  }
  return value(start);
}

function againstBestDraft(deals) {
  const policies = {
    "blind policy": (position) => rateOperatorMoves(position, "blind")[0].step,
    "strength 3": (position) => botMoveAt(position, 3, seededRandom(0)),
  };
  const losses = Array.from({ length: deals }, (_, seed) => {
    const random = seededRandom(seed);
    let position = startingPosition({ mode: "duel", ...MEDIUM });
    while (position.phase.kind !== "variable") {
      position = after(position, chanceStep(position, random) ?? rateMovesAt(position)[0].step);
    }
    return Object.values(policies).map((choose) => valueOf(position, "open") - policyValue(position, choose));
  });
  const rows = Object.keys(policies).map((name, index) => {
    const lost = losses.map((pair) => pair[index]);
    return [name, { mean: withError(lost, 2), worst: points(Math.max(...lost)) }];
  });
  console.log(`Points given up to open, against the best target and draft, over ${deals} Medium deals`);
  console.table(Object.fromEntries(rows));
  const gains = losses.map(([blind, bot]) => blind - bot);
  const dealsWhere = (sign) => gains.filter((gain) => sign * gain > 1e-9).length;
  console.log(
    `Strength 3 gains ${withError(gains, 2)} points: better in ${dealsWhere(1)} deals, worse in ${dealsWhere(-1)}.`,
  );
}

function targetEstimate(deals) {
  const costs = Array.from({ length: deals }, (_, seed) => {
    const random = seededRandom(seed);
    let position = startingPosition({ mode: "duel", ...MEDIUM });
    while (position.team.length === 0) position = after(position, chanceStep(position, random));
    const exact = rateTargetsAt(position);
    const [estimated] = estimateTargets(position);
    return exact.find(({ card }) => card === estimated.card).blind - exact[0].blind;
  });
  console.log(`The target of lowest estimate is at most ${points(Math.max(...costs))} points above the lowest blind.`);
}

const PARTS = {
  draft: () => againstBestDraft(Number(flags.deals)),
  target: () => targetEstimate(Number(flags.deals)),
  duels: () => ladder(Number(flags.games)),
  habits: () => habits(Number(flags.deals)),
  series: () => botsInSeries(Number(flags.series), Number(flags.assessed)),
};
for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) PARTS[part]();
