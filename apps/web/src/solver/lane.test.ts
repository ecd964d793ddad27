import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { GRACE_MS, Lane } from "./lane.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function slowLane() {
  const events = [];
  let finish;
  const lane = new Lane(() => ({
    run: (job) => (events.push(job), new Promise((resolve) => (finish = () => resolve(`${job} done`)))),
    stop: () => events.push("stop"),
  }));
  const ask = (job, topic = job) => {
    const wish = new AbortController();
    void lane.ask(job, topic, wish.signal).then((answer) => events.push(answer));
    return wish;
  };
  return { events, ask, finish: () => (finish(), vi.advanceTimersByTimeAsync(0)) };
}

test("questions that went stale while they waited are never run", async () => {
  const { events, ask, finish } = slowLane();
  for (const job of ["a", "b", "c"]) ask(job).abort();
  ask("d");
  await finish();
  await finish();
  await vi.advanceTimersByTimeAsync(GRACE_MS);
  expect(events).toEqual(["a", "d", "d done"]);
});

test("a stale job that runs on is stopped for the next", async () => {
  const { events, ask } = slowLane();
  ask("a").abort();
  ask("b");
  await vi.advanceTimersByTimeAsync(GRACE_MS);
  expect(events).toEqual(["a", "stop", "b"]);
});

test("a stale job runs on for as long as the next needs its tables", async () => {
  const { events, ask } = slowLane();
  ask("a", "first challenge").abort();
  const second = ask("b", "first challenge");
  await vi.advanceTimersByTimeAsync(GRACE_MS);
  expect(events).toEqual(["a"]);
  second.abort();
  await vi.advanceTimersByTimeAsync(GRACE_MS);
  expect(events).toEqual(["a", "stop"]);
});
