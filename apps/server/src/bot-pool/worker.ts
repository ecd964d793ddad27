import { randomInt } from "node:crypto";
import { getPriority, setPriority } from "node:os";
import type { MatchRecord } from "@hvt/rules";
import { assess, botMove, type Strength } from "@hvt/solver";
import workerpool from "workerpool";

const NICENESS = 5;

/** A process that assesses, or thinks on a deck, gives way to the server and the other bots. */
function giveWay(): void {
  setPriority(Math.max(getPriority(), NICENESS));
}

workerpool.worker({
  solve(view: MatchRecord, strength: Strength) {
    if (view.deck) giveWay();
    workerpool.workerEmit("begun");
    return botMove(view, strength, (bound) => randomInt(bound));
  },
  assess(record: MatchRecord) {
    giveWay();
    return assess(record);
  },
});
