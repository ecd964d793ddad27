/** A worker, as a lane needs it. */
export interface Runner<Job> {
  run(job: Job): Promise<unknown>;
  stop(): void;
}

interface Task<Job> {
  readonly job: Job;
  /** Jobs with one topic need the same tables, so a stale one still does the next one's work. */
  readonly topic: string;
  readonly signal?: AbortSignal;
  readonly resolve: (answer: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** How long a job that nobody wants may go on. Stopping it costs a new worker, and the tables that it has filled. */
export const GRACE_MS = 400;

/** Gives one worker a job at a time. A job that is aborted never answers: it is dropped, or stopped if it runs on. */
export class Lane<Job> {
  readonly #start: () => Runner<Job>;
  #runner: Runner<Job> | undefined;
  #waiting: Task<Job>[] = [];
  #running: Task<Job> | undefined;

  constructor(start: () => Runner<Job>) {
    this.#start = start;
  }

  ask(job: Job, topic: string, signal?: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ job, topic, signal, resolve, reject });
      signal?.addEventListener("abort", () => {
        this.#waiting = this.#waiting.filter((task) => task.signal !== signal);
        setTimeout(() => this.#stopIfStale(), GRACE_MS);
      });
      void this.#runNext();
    });
  }

  #stopIfStale(): void {
    const running = this.#running;
    if (!running?.signal?.aborted || this.#waiting.some(({ topic }) => topic === running.topic)) return;
    this.#dropRunner();
    this.#running = undefined;
    void this.#runNext();
  }

  #dropRunner(): void {
    this.#runner?.stop();
    this.#runner = undefined;
  }

  async #runNext(): Promise<void> {
    const task = this.#running ? undefined : this.#waiting.shift();
    if (!task) return;
    this.#running = task;
    try {
      const answer = await (this.#runner ??= this.#start()).run(task.job);
      if (!task.signal?.aborted) task.resolve(answer);
    } catch (error) {
      this.#dropRunner();
      if (!task.signal?.aborted) task.reject(error);
    }
    this.#running = undefined;
    void this.#runNext();
  }
}
