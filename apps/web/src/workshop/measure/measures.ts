import { deckFrom, type DeckFile, type Difficulty, type Preset } from "@hvt/rules";
import type { BalanceCase } from "@hvt/solver";
import {
  BALANCE_CASES,
  comparisonOf,
  FEWEST_DEALS,
  USUAL_DEALS,
  type Comparison,
  type Pair,
} from "@hvt/solver/comparison";
import { findingsOf, STUDY_FACTOR, type StudiedDeal } from "@hvt/solver/findings";
import { worded } from "@hvt/text";
import { wrap } from "comlink";
import { computed, onScopeDispose, reactive, ref, shallowReactive, watch } from "vue";
import { Lane, type Runner } from "../../solver/lane.ts";
import { loadFailure } from "../../solver/load-failure.ts";
import { playKey } from "./play-key.ts";
import type { Batch } from "./worker.ts";

/** Decks whose figures are kept, so that undo needs no new measuring. */
const DECKS_KEPT = 8;
const DEALS = { chance: USUAL_DEALS, cards: USUAL_DEALS * STUDY_FACTOR };
/** How many deals each gets in the time that one cell of the table gets one. */
const SHARES = { headline: 8, cards: 20, chance: 1 };

type Task = Pick<Batch, "kind" | "which">;
const keyOf = ({ kind, which }: Task) => [kind, which.difficulty, which.mode, which.preset].join();

function startWorker(): Runner<Batch> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const solve = wrap<(batch: Batch) => unknown>(worker);
  const broken = loadFailure(worker);
  return { run: (batch) => Promise.race([solve(batch), broken]), stop: () => worker.terminate() };
}

/**
 * Measures a deck in a worker, a few deals at a time, and starts again when an edit changes how it plays.
 * The chosen duel is always measured. The other cases and the cards are measured only while `everything` holds.
 */
export function useMeasures(file: () => DeckFile, everything: () => boolean) {
  const difficulty = ref<Difficulty>("medium");
  const preset = ref<Preset>("standard");
  const failed = ref(false);
  const duel = computed((): BalanceCase => ({ difficulty: difficulty.value, mode: "duel", preset: preset.value }));
  const headline = computed((): Task => ({ kind: "chance", which: duel.value }));
  const study = computed((): Task => ({ kind: "cards", which: duel.value }));
  const tasks = computed((): Task[] =>
    everything()
      ? [study.value, ...BALANCE_CASES.map((which) => ({ kind: "chance", which }) as const)]
      : [headline.value],
  );

  const standardKey = playKey(deckFrom(null));
  const key = computed(() => playKey(deckFrom(file())));
  const kept = new Map<string, Map<string, readonly unknown[]>>();
  const solved = computed(() => {
    const deals = kept.get(key.value) ?? shallowReactive(new Map<string, readonly unknown[]>());
    kept.delete(key.value);
    kept.set(key.value, deals);
    for (const oldest of [...kept.keys()].slice(0, -DECKS_KEPT)) kept.delete(oldest);
    return deals;
  });
  const dealsOf = (task: Task) => solved.value.get(keyOf(task)) ?? [];

  function nextTask(): Task | undefined {
    const lead = (task: Task) => {
      const { length } = dealsOf(task);
      if (keyOf(task) === keyOf(headline.value)) return length < FEWEST_DEALS ? -1 : length / SHARES.headline;
      return length / SHARES[task.kind];
    };
    return tasks.value.filter((task) => dealsOf(task).length < DEALS[task.kind]).sort((a, b) => lead(a) - lead(b))[0];
  }

  let runner: Runner<Batch> | undefined;
  const lane = new Lane(() => (runner = startWorker()));
  onScopeDispose(() => runner?.stop());

  async function work(signal: AbortSignal): Promise<void> {
    const [into, topic] = [solved.value, key.value];
    const measured = topic === standardKey ? null : file();
    for (let task = nextTask(); task && !signal.aborted; task = nextTask()) {
      const known = dealsOf(task);
      const batch = { ...task, file: measured, from: known.length, to: DEALS[task.kind] };
      into.set(keyOf(task), known.concat(await lane.ask(batch, topic, signal)));
    }
  }

  watch(
    [key, tasks, failed],
    (_now, _before, onCleanup) => {
      if (failed.value) return;
      const stale = new AbortController();
      onCleanup(() => stale.abort());
      work(stale.signal).catch(() => (failed.value = true));
    },
    { immediate: true },
  );

  function chance(which: BalanceCase): Comparison | null {
    const pairs = dealsOf({ kind: "chance", which }) as readonly Pair[];
    return pairs.length < FEWEST_DEALS ? null : comparisonOf(pairs);
  }

  const progressOf = (some: readonly Task[]) => ({
    done: some.reduce((sum, task) => sum + dealsOf(task).length, 0),
    of: some.reduce((sum, { kind }) => sum + DEALS[kind], 0),
  });

  return reactive({
    difficulty,
    preset,
    failed,
    chance,
    playsAsStandard: computed(() => key.value === standardKey),
    headline: computed(() => chance(duel.value)),
    findings: computed(() => findingsOf(worded(deckFrom(file())), dealsOf(study.value) as readonly StudiedDeal[])),
    progress: computed(() => ({
      headline: progressOf([headline.value]),
      cards: progressOf([study.value]),
      table: progressOf(tasks.value.filter(({ kind }) => kind === "chance")),
    })),
  });
}

export type Measures = ReturnType<typeof useMeasures>;
