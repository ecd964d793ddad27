import { fold, judgeLegs, pick, PRESETS, winnerOf } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { accuracyError, accuracyOf, assess, scoreOf } from "@hvt/solver";
import { ratingFor } from "@hvt/solver/rating";
import { botSeries } from "@hvt/solver/testing";
import { mean, withError } from "./figures.ts";

const MEDIUM_VERSUS = { difficulty: "medium", options: PRESETS.versus };
const PAIRINGS = [
  [2, 1],
  [3, 1],
  [3, 2],
];
const SETTLING_AFTER = [1, 5, 20];
const RESAMPLES = 5000;
const AIM = 60;

const ratingOf = (series) => ratingFor(accuracyOf(series));

function accuracyWithError(series) {
  const [accuracy, error] = [accuracyOf(series), accuracyError(series)];
  return { series: series.length, accuracy: Number(accuracy.toFixed(3)), "standard error": Number(error.toFixed(4)) };
}

/** How far from the rating of all its series a bot's rating is after so many, drawn from them at random. */
function settling(series) {
  const random = seededRandom(1);
  const longRun = ratingOf(series);
  const cells = SETTLING_AFTER.map((length) => {
    const gaps = Array.from({ length: RESAMPLES }, () =>
      Math.abs(ratingOf(Array.from({ length }, () => pick(series, random))) - longRun),
    );
    const within = mean(gaps.map((gap) => Number(gap <= AIM)));
    return [`after ${length}`, `${Math.round(mean(gaps))} (${Math.round(100 * within)} % within ${AIM})`];
  });
  return { "long run": longRun, ...Object.fromEntries(cells) };
}

/** Plays so many series a pairing, and assesses the first few, since that takes longer than playing them. */
export function botsInSeries(count, assessed) {
  const scores = { 1: [], 2: [], 3: [] };
  const rows = PAIRINGS.map((pairing, index) => {
    const results = Array.from({ length: count }, (_, round) => {
      const seed = round * PAIRINGS.length + index;
      const [first, second] = round % 2 === 0 ? pairing : pairing.toReversed();
      const legs = botSeries(MEDIUM_VERSUS, [first, second], seededRandom(seed), seededRandom(-1 - seed));
      if (round < assessed) {
        const [one, two] = legs.map((leg) => assess(leg).sides);
        scores[first].push(scoreOf([one.operators, two.hvt]));
        scores[second].push(scoreOf([one.hvt, two.operators]));
      }
      const winner = { 1: first, 2: second }[judgeLegs(...legs).value.winner];
      return { winner, firstLegWon: winnerOf(fold(legs[0]).position) === "operators" };
    });
    const share = (test) =>
      withError(
        results.map((result) => Number(test(result))),
        1,
      );
    const row = {
      "stronger wins": share(({ winner }) => winner === pairing[0]),
      "weaker wins": share(({ winner }) => winner === pairing[1]),
      drawn: share(({ winner }) => winner === undefined),
      "operators win the first leg": share(({ firstLegWon }) => firstLegWon),
    };
    return [pairing.join(" against "), row];
  });
  const byStrength = (measure) =>
    Object.fromEntries(Object.entries(scores).map(([strength, series]) => [`Strength ${strength}`, measure(series)]));
  console.log(`${count} Medium Versus series a pairing, in % with the standard error`);
  console.table(Object.fromEntries(rows));
  console.log(`Accuracy over the first ${assessed} series of each pairing`);
  console.table(byStrength(accuracyWithError));
  console.log("The mean distance of a rating from its long-run value, after so many series");
  console.table(byStrength(settling));
}
