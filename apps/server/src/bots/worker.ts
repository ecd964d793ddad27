import { randomInt } from "node:crypto";
import { parentPort } from "node:worker_threads";
import type { MatchRecord } from "@hvt/rules";
import { botMove, type Strength } from "@hvt/solver";

parentPort?.on("message", ({ view, strength }: { view: MatchRecord; strength: Strength }) => {
  parentPort?.postMessage(botMove(view, strength, (bound) => randomInt(bound)));
});
