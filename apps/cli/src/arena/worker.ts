import { parentPort } from "node:worker_threads";
import type { MatchRecord } from "@hvt/rules";
import type { Pair } from "./play-series.ts";
import { seriesScores } from "./series-scores.ts";

parentPort?.on("message", (legs: Pair<MatchRecord>) => {
  parentPort?.postMessage(seriesScores(legs));
});
