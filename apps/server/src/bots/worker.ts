import { randomInt } from "node:crypto";
import { parentPort, type MessagePort } from "node:worker_threads";
import type { MatchRecord } from "@hvt/rules";
import { botMove, type Strength } from "@hvt/solver";

parentPort?.on(
  "message",
  ({ view, strength, reply }: { view: MatchRecord; strength: Strength; reply: MessagePort }) => {
    reply.postMessage(botMove(view, strength, (bound) => randomInt(bound)));
  },
);
