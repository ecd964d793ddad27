import { setImmediate } from "node:timers/promises";
import { actorOf, choicesOf, cut, fold, redact } from "@hvt/rules";
import { randomMatch, seededRandom } from "@hvt/rules/testing";
import { expect, test, vi } from "vitest";
import { handWoundTime } from "../../../../tests/support/time.ts";
import { BotPool } from "./pool.ts";

const record = randomMatch({ mode: "duel", difficulty: "medium" }, seededRandom(1));
const SOLVED = { type: "the solver's move" };

function viewFor(side) {
  const length = fold(record).moments.findIndex(({ before }) => actorOf(before) === side);
  return redact(cut(record, length), side);
}

/** A pool whose workers answer only when the test says so. */
function scriptedPool(count = 1) {
  const timer = handWoundTime();
  const log = { warn: vi.fn() };
  const runs = [];
  const solve = (view, strength, begin) => {
    const { promise, resolve, reject } = Promise.withResolvers();
    const finish = () => (resolve(SOLVED), setImmediate());
    const run = { view, strength, begin, finish, crash: reject, stop: vi.fn(() => reject(new Error("stopped"))) };
    runs.push(run);
    return { step: promise, stop: run.stop };
  };
  const pool = new BotPool({ timer, log, workers: { count, solve, close: () => Promise.resolve() } });
  const ask = (withinMs, side = "operators") => {
    const [view, controller] = [viewFor(side), new AbortController()];
    const step = pool.think(view, 3, { withinMs, signal: controller.signal });
    return { view, step, abort: (reason) => controller.abort(reason) };
  };
  return { pool, timer, log, runs, ask };
}

async function expectQuickMove({ view, step }) {
  const { position } = fold(view);
  expect(choicesOf(position, actorOf(position))).toContainEqual(await step);
}

test("a free worker takes the question with the earliest limit, at full strength", async () => {
  const { ask, runs, timer } = scriptedPool(2);
  const questions = [5000, 5000, 4000, 2000, 3000].map((withinMs) => ask(withinMs));
  expect(runs).toHaveLength(2);
  for (const run of runs) await run.finish();
  expect(runs.map(({ view }) => questions.findIndex((question) => question.view === view))).toEqual([0, 1, 3, 4, 2]);
  expect(runs.map(({ strength }) => strength)).toEqual([3, 3, 3, 3, 3]);
  for (const { step } of questions) expect(await step).toBe(SOLVED);
  expect(timer.pending()).toBe(0);
});

test("300 questions behind a worker that never answers all get a legal move by their limit", async () => {
  const { ask, runs, timer } = scriptedPool();
  const questions = Array.from({ length: 300 }, (_, index) => ask(2000, index % 2 ? "hvt" : "operators"));
  await timer.pass(2000);
  for (const question of questions) await expectQuickMove(question);
  await runs[0].finish();
  expect(runs).toHaveLength(1);
});

test("with little time left the Operator bot thinks at strength 2, and with next to none it takes no worker", async () => {
  const { ask, runs, timer } = scriptedPool();
  const [, last] = [ask(2000), ask(1100), ask(1500), ask(1500, "hvt")];
  await timer.pass(1000);
  for (const run of runs) await run.finish();
  expect(runs.map(({ strength }) => strength)).toEqual([3, 2, 3]);
  await expectQuickMove(last);
});

test("an aborted question is rejected, and is never solved if it was still waiting", async () => {
  const { ask, runs, timer, pool } = scriptedPool();
  const questions = [ask(2000), ask(2000)];
  for (const { abort, step } of questions) {
    abort(new Error("The room closed."));
    await expect(step).rejects.toThrow("The room closed.");
  }
  await expect(pool.think(viewFor("hvt"), 3, { withinMs: 2000, signal: AbortSignal.abort() })).rejects.toThrow();
  await runs[0].finish();
  expect([runs.length, timer.pending()]).toEqual([1, 0]);
});

test("a slow position keeps its worker only until another needs it", async () => {
  const { ask, runs, timer, log } = scriptedPool();
  const slow = ask(9000);
  runs[0].begin();
  await timer.pass(3000);
  expect(runs[0].stop).not.toHaveBeenCalled();
  const next = ask(2000);
  expect(runs[0].stop).toHaveBeenCalledOnce();
  await expectQuickMove(slow);
  await runs[1].finish();
  expect([await next.step, runs[1].strength]).toEqual([SOLVED, 3]);
  expect(log.warn).not.toHaveBeenCalled();
});

test("a slow position loses its worker once it is answered, but the time that a worker takes to start is not counted", async () => {
  const { ask, runs, timer } = scriptedPool();
  ask(2000);
  await timer.pass(5000);
  expect(runs[0].stop).not.toHaveBeenCalled();
  runs[0].begin();
  await timer.pass(1500);
  expect(runs[0].stop).toHaveBeenCalledOnce();
});

test("a worker that fails is logged, and costs one move its strength", async () => {
  const { ask, runs, log } = scriptedPool();
  const [first, second] = [ask(2000), ask(2000)];
  runs[0].crash(new Error("out of memory"));
  await expectQuickMove(first);
  await runs[1].finish();
  expect(await second.step).toBe(SOLVED);
  expect(log.warn).toHaveBeenCalledOnce();
});

test("closing rejects every question, and later ones too", async () => {
  const { ask, pool, timer } = scriptedPool();
  const rejected = ({ step }) => expect(step).rejects.toThrow("stopping");
  await Promise.all([rejected(ask(2000)), rejected(ask(2000)), pool.close(), rejected(ask(2000))]);
  expect(timer.pending()).toBe(0);
});
