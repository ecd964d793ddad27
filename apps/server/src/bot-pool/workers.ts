import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import type { MatchRecord, Step } from "@hvt/rules";
import type { Strength } from "@hvt/solver";
import workerpool from "workerpool";

/** Each holds the solver's tables, which can take over 100 MB. */
const MOST_WORKERS = 4;
const HEAP_MB = 256;
/** The solver never yields, so a worker that is asked to stop is not waited for. */
const STOP_MS = 1;

/** The build bundles the worker as an entry of its own. */
const WORKER = new URL(import.meta.url.endsWith(".ts") ? "worker.ts" : "bot-worker.mjs", import.meta.url);

interface Solving {
  readonly step: Promise<Step>;
  /** Ends the worker, and so rejects `step`. */
  readonly stop: () => void;
}

export interface Workers {
  readonly count: number;
  /** `onBegin` is called once a worker has started up and has the position. */
  solve(view: MatchRecord, strength: Strength, onBegin: () => void): Solving;
  close(): Promise<void>;
}

/** Processes that run the solver. One is started when it is first needed, and again after it has died. */
export function solverProcesses(count: number, { script = WORKER, heapMb = HEAP_MB } = {}) {
  return workerpool.pool(fileURLToPath(script), {
    // Not threads: one that runs out of heap can take the whole server with it.
    workerType: "process",
    maxWorkers: count,
    workerTerminateTimeout: STOP_MS,
    forkOpts: { execArgv: [`--max-old-space-size=${heapMb}`] },
  });
}

export function solverWorkers(options: Parameters<typeof solverProcesses>[1] & { most?: number } = {}): Workers {
  const count = Math.min(options.most ?? MOST_WORKERS, Math.max(1, availableParallelism() - 1));
  const pool = solverProcesses(count, options);
  return {
    count,
    solve(view, strength, onBegin) {
      const task = pool.exec<(view: MatchRecord, strength: Strength) => Step>("solve", [view, strength], {
        on: onBegin,
      });
      return { step: Promise.resolve(task), stop: () => void task.cancel() };
    },
    async close() {
      await pool.terminate(true);
    },
  };
}
