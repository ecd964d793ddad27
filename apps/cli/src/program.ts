import { spawn, type ChildProcessByStdio } from "node:child_process";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { setTimeout as wait } from "node:timers/promises";

/** Far longer than any step. */
export const LONGEST_LINE = 10_000;
/** How long a program has to finish by itself once its input has ended. */
const GRACE_MS = 1000;
/** Windows has no process groups. */
const OWN_GROUP = process.platform !== "win32";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface Line {
  readonly kind: "line";
  /** From 1, among all that the program has printed. */
  readonly number: number;
  readonly text: string;
  /** It came along with the line before it, and so before the next question was sent. */
  readonly unasked: boolean;
}

export interface Ended {
  readonly kind: "ended";
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
}

/** `unfinished` is what has been printed since the last line break. */
export type Reply = Line | Ended | { readonly kind: "late"; readonly unfinished: string };

function exitOn(signal: (typeof SIGNALS)[number]): void {
  process.exit(128 + constants.signals[signal]);
}

async function within<Value>(milliseconds: number, promise: Promise<Value>): Promise<Value | undefined> {
  const timer = new AbortController();
  try {
    return await Promise.race([promise, wait(milliseconds, undefined, { signal: timer.signal })]);
  } finally {
    timer.abort();
  }
}

/** A shell command that answers a line with a line. What it writes to stderr goes to ours. */
export class Program {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #ended: Promise<Ended>;
  readonly #lines: AsyncGenerator<Line, undefined>;
  #unfinished = "";

  constructor(command: string) {
    // In a group of its own, the shell can be killed with all that it started. But Ctrl+C no longer reaches it.
    this.#child = spawn(command, { shell: true, detached: OWN_GROUP, stdio: ["pipe", "pipe", "inherit"] });
    process.on("exit", this.#kill);
    for (const signal of SIGNALS) process.on(signal, exitOn);
    this.#ended = new Promise((resolve, reject) => {
      this.#child.once("exit", (code, signal) => resolve({ kind: "ended", code, signal })).once("error", reject);
    });
    // A write fails when the program has gone, and `ask` reports that.
    this.#child.stdin.on("error", () => undefined);
    this.#lines = this.#read(this.#child.stdout.setEncoding("utf8").iterator());
    // Node throws away the output of a program that exits before anything listens to it.
    this.#child.stdout.on("readable", () => undefined);
  }

  /** Writes a line, and reads the next that is not blank. */
  async ask(line: string, milliseconds: number): Promise<Reply> {
    this.#child.stdin.write(`${line}\n`);
    const reply = this.#lines.next().then(async ({ value }) => value ?? (await this.#ended));
    return (await within(milliseconds, reply)) ?? { kind: "late", unfinished: this.#unfinished };
  }

  endsWithin(milliseconds: number): Promise<Ended | undefined> {
    return within(milliseconds, this.#ended);
  }

  async close(): Promise<void> {
    this.#child.stdin.end();
    await this.endsWithin(GRACE_MS);
    this.#kill();
    this.#child.stdin.destroy();
    this.#child.stdout.destroy();
    process.off("exit", this.#kill);
    for (const signal of SIGNALS) process.off(signal, exitOn);
  }

  async *#read(output: AsyncIterable<string>): AsyncGenerator<Line, undefined> {
    let number = 0;
    for await (const chunk of output) {
      const texts = (this.#unfinished + chunk).split("\n");
      this.#unfinished = texts.pop() ?? "";
      let unasked = false;
      for (const text of texts) {
        number++;
        if (!text.trim()) continue;
        yield { kind: "line", number, text, unasked };
        unasked = true;
      }
      if (this.#unfinished.length > LONGEST_LINE) break;
    }
    if (this.#unfinished.trim()) yield { kind: "line", number: number + 1, text: this.#unfinished, unasked: false };
  }

  readonly #kill = (): void => {
    const { pid } = this.#child;
    try {
      if (OWN_GROUP && pid) process.kill(-pid, "SIGKILL");
      else this.#child.kill();
    } catch {
      // Nothing of it is left.
    }
  };
}
