import type { MatchRecord, MaybeChallenge } from "@hvt/rules";
import type { PuzzleWish } from "@hvt/solver/puzzles";
import { promiseTimeout } from "@vueuse/core";
import { wrap } from "comlink";
import { computed, ref, shallowRef, watch, type ComputedRef } from "vue";
import { Lane, type Runner } from "./lane.ts";
import { loadFailure } from "./load-failure.ts";
import type { Jobs } from "./worker.ts";

type Question = Exclude<keyof Jobs, "completeDraft" | "findPuzzle">;
type Answer<Name extends keyof Jobs> = ReturnType<Jobs[Name]>;
type Job = readonly [name: keyof Jobs, ...input: unknown[]];

const RETRY_MS = 2000;

/** The worker could not be loaded, and has not answered since. */
export const solverFailed = ref(false);

function startWorker(): Runner<Job> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const remote = wrap<Record<string, (...input: unknown[]) => unknown>>(worker);
  const broken = loadFailure(worker);
  broken.catch(() => (solverFailed.value = true));
  return {
    async run([name, ...input]) {
      const answer = await Promise.race([remote[name]?.(...input), broken]);
      solverFailed.value = false;
      return answer;
    },
    stop: () => worker.terminate(),
  };
}

/** Work that can take seconds has a worker of its own, so that it holds up no quick answer. Each starts when first wanted. */
const LANES = { quick: new Lane(startWorker), long: new Lane(startWorker) };

/** Between two of these steps, every position needs the same tables. */
function topicOf({ steps }: MatchRecord): string {
  return JSON.stringify(steps.filter(({ type }) => ["team", "target", "arrange", "roll"].includes(type)));
}

/** If the worker cannot be loaded, it is asked again until it can. A job that is aborted never answers. */
async function insist(lane: Lane<Job>, job: Job, topic: string, signal: AbortSignal): Promise<unknown> {
  while (!signal.aborted) {
    try {
      return await lane.ask(job, topic, signal);
    } catch (error) {
      if (!solverFailed.value) throw error;
      await promiseTimeout(RETRY_MS);
    }
  }
  return new Promise(() => undefined);
}

/** The code of a new puzzle. */
export function findPuzzle(seed: string, wish: PuzzleWish, signal: AbortSignal) {
  return insist(LANES.long, ["findPuzzle", seed, wish], seed, signal) as Promise<Answer<"findPuzzle">>;
}

export function completeDraft(view: MatchRecord, slots: readonly MaybeChallenge[]) {
  return LANES.quick.ask(["completeDraft", view, slots], topicOf(view)) as Promise<Answer<"completeDraft">>;
}

export type QuickOdds = NonNullable<Answer<"quickOdds">>;

/** The contest's odds, or an estimate where those are slow. */
export function quickOdds(record: MatchRecord, signal: AbortSignal) {
  return insist(LANES.long, ["quickOdds", record], topicOf(record), signal) as Promise<Answer<"quickOdds">>;
}

/**
 * The answer to a question about a record, or `undefined` until there is one. The question is withdrawn when the
 * record moves on.
 */
export function useSolved<Name extends Question>(
  name: Name,
  record: () => MatchRecord | null,
  lane: () => keyof typeof LANES = () => "quick",
): ComputedRef<Answer<Name> | undefined> {
  // One table shows one match, so a record's length says which position it is.
  const length = computed(() => record()?.steps.length);
  const solved = shallowRef<{ length: number; answer: Answer<Name> }>();

  async function ask(asked: MatchRecord, signal: AbortSignal): Promise<void> {
    const answer = await insist(LANES[lane()], [name, asked], topicOf(asked), signal);
    solved.value = { length: asked.steps.length, answer: answer as Answer<Name> };
  }

  watch(
    length,
    (_now, _before, onCleanup) => {
      const [asked, wish] = [record(), new AbortController()];
      onCleanup(() => wish.abort());
      if (asked) void ask(asked, wish.signal);
    },
    { immediate: true },
  );
  return computed(() => (solved.value?.length === length.value ? solved.value?.answer : undefined));
}

const ESTIMATES = { contestOdds: "estimatedOdds", hint: "estimatedHint", rateTargets: "estimatedTargets" } as const;

/** `useSolved`, with an estimate meanwhile where the exact answer is slow. Whoever shows an estimate must say so. */
export function useEstimated<Name extends keyof typeof ESTIMATES>(name: Name, record: () => MatchRecord | null) {
  const estimate = useSolved(ESTIMATES[name], record) as ComputedRef<Answer<Name> | null | undefined>;
  const isSlow = computed(() => (estimate.value ?? null) !== null);
  // On some decks the exact answer would take too long, and the estimate is all there is.
  const staysRough = useSolved("isEstimate", () => (record()?.deck ? record() : null));
  const isFinal = computed(() => staysRough.value === true);
  const isKnown = () => estimate.value !== undefined && (!record()?.deck || staysRough.value !== undefined);
  const full = useSolved(
    name,
    () => (isKnown() && !(isSlow.value && isFinal.value) ? record() : null),
    () => (isSlow.value ? "long" : "quick"),
  );
  const standsIn = computed(() => isSlow.value && full.value === undefined);
  return {
    answer: computed(() => (standsIn.value ? (estimate.value ?? undefined) : full.value)),
    isEstimate: computed(() => standsIn.value || isFinal.value),
    isFinal,
    isSlow,
  };
}
