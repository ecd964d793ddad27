import { randomInt } from "node:crypto";
import type { MatchRecord } from "@hvt/rules";
import { botMove, type Strength } from "@hvt/solver";
import workerpool from "workerpool";

workerpool.worker({
  solve(view: MatchRecord, strength: Strength) {
    workerpool.workerEmit("begun");
    return botMove(view, strength, (bound) => randomInt(bound));
  },
});
