import type { MatchRecord } from "@hvt/rules";
import { useIntervalFn } from "@vueuse/core";
import { wrap } from "comlink";
import { ref, shallowRef, watch, type ShallowRef } from "vue";
import { reloadIfUpgraded } from "../device/upgrade.ts";
import type { Jobs } from "./worker.ts";

type Solver = { [Name in keyof Jobs]: (...input: Parameters<Jobs[Name]>) => Promise<ReturnType<Jobs[Name]>> };

const RETRY_MS = 2000;

let running: Solver | undefined;

/** The worker could not be loaded, and has not answered since. */
export const solverFailed = ref(false);

/** The solver, in a Web Worker that starts when it is first wanted. If the worker cannot load, its calls reject and the next starts another. */
export function solver(): Solver {
  if (running) return running;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const remote = wrap<Record<string, (...input: unknown[]) => unknown>>(worker);
  const broken = new Promise((_, reject) => {
    worker.addEventListener("error", () => {
      running = undefined;
      solverFailed.value = true;
      void reloadIfUpgraded();
      reject(new Error("The solver could not be loaded."));
    });
  });
  const call =
    (name: string) =>
    async (...input: unknown[]) => {
      const result = await Promise.race([remote[name]?.(...input), broken]);
      solverFailed.value = false;
      return result;
    };
  return (running = new Proxy({} as Solver, { get: (_, name: string) => call(name) }));
}

/**
 * The answer to a question about a record, or `undefined` until there is one. While the worker is busy
 * only the latest record waits, so the queue is never longer than the number of questions on screen.
 * If the worker cannot be loaded, the question is asked again until it can.
 */
export function useSolved<Name extends Exclude<keyof Jobs, "completeDraft">>(
  name: Name,
  record: () => MatchRecord | null,
) {
  const answer: ShallowRef<ReturnType<Jobs[Name]> | undefined> = shallowRef();
  let busy = false;
  let owed = false;

  async function ask(): Promise<void> {
    const asked = record();
    if (busy || !asked) return;
    busy = true;
    const job: (record: MatchRecord) => Promise<unknown> = solver()[name];
    const result = await job(asked).catch(() => undefined);
    owed = result === undefined && solverFailed.value;
    busy = false;
    if (record()?.steps.length === asked.steps.length) answer.value = result as ReturnType<Jobs[Name]> | undefined;
    else void ask();
  }

  // One table shows one match, so a record's length says which position it is.
  watch(
    () => record()?.steps.length,
    () => {
      answer.value = undefined;
      void ask();
    },
    { immediate: true },
  );
  useIntervalFn(() => owed && void ask(), RETRY_MS);
  return answer;
}
