import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  accept,
  apply,
  choicesOf,
  fold,
  parse,
  stepShape,
  type MatchRecord,
  type Position,
  type Result,
  type Side,
  type Step,
} from "@hvt/rules";
import { refusalText } from "@hvt/text";
import { LONGEST_LINE, Program, type Ended, type Line, type Reply } from "./program.ts";
import { complain, printable, worded, type Fault } from "./record-files.ts";

const SHOWN_CHARACTERS = 200;
/** Long enough for a shell or an interpreter to find that a name is mistyped. */
const START_MS = 500;
/** What a shell means by these exit codes. */
const SHELL_CODES: Record<number, string> = {
  126: "the file is not executable",
  127: "the command was not found",
};

/** A program has let its side down. The message names it, and the line at fault. */
export class BotFault extends Error {}

function shown(text: string): string {
  const line = printable(text.trim());
  return line.length > SHOWN_CHARACTERS ? `${line.slice(0, SHOWN_CHARACTERS)}…` : line;
}

function howItEnded({ code, signal }: Ended): string {
  if (signal) return `It was killed by ${signal}.`;
  const meaning = SHELL_CODES[code ?? 0];
  if (meaning) return `Its exit code was ${String(code)}, which means that ${meaning}.`;
  if (code === 0) return "Its exit code was 0. A bot must go on reading lines until its input ends.";
  return `Its exit code was ${String(code)}.`;
}

function stepIn({ text, unasked }: Line, position: Position): Result<Step, Fault> {
  if (text.length > LONGEST_LINE) return complain(`The line is longer than ${LONGEST_LINE} characters.`);
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    return complain("That is not JSON. Print one of the choices on one line, and send anything else to stderr.");
  }
  const step = parse(stepShape, json);
  if (!step.ok) return complain(`That is not a step. ${refusalText(step)}`);
  if (unasked) return complain("That was printed before it was asked for. Print one line for each line that is read.");
  if (step.value.type === "forfeit") return complain("That move is illegal. A forfeit is not one of the choices.");
  const next = apply(position, step.value);
  return next.ok ? accept(step.value) : complain(`That move is illegal. ${refusalText(next)}`);
}

/** A bot in any language: a program that is sent each decision as a line of JSON, and answers with a step. */
export class ProgramBot {
  readonly #command: string;
  readonly #seconds: number;
  readonly #program: Program;
  #asked = 0;

  constructor(command: string, seconds: number) {
    if (!command.trim()) throw new Error("The bot's command is empty.");
    this.#command = command;
    this.#seconds = seconds;
    this.#program = new Program(command);
  }

  /** Throws if the program stops straight away. */
  async started(): Promise<void> {
    const ended = await this.#program.endsWithin(START_MS);
    if (ended) throw new BotFault(`${this.#who} stopped as soon as it was started. ${howItEnded(ended)}`);
  }

  /** `record` must already be redacted for this side. */
  async choose(record: MatchRecord, side: Side): Promise<Step> {
    const { position } = fold(record);
    const question = JSON.stringify({ side, record, choices: choicesOf(position, side) });
    this.#asked++;
    const reply = await this.#program.ask(question, 1000 * this.#seconds);
    if (reply.kind !== "line") throw await this.#fault(question, this.#silence(reply));
    const step = stepIn(reply, position);
    if (step.ok) return step.value;
    throw await this.#fault(question, [
      `${this.#who} is at fault on line ${reply.number} of its output:`,
      `  ${shown(reply.text)}`,
      printable(worded(step).error),
    ]);
  }

  close(): Promise<void> {
    return this.#program.close();
  }

  get #who(): string {
    return `The bot "${printable(this.#command)}"`;
  }

  #silence(reply: Exclude<Reply, { kind: "line" }>): string[] {
    if (reply.kind === "ended")
      return [`${this.#who} stopped without answering line ${this.#asked} of its input.`, howItEnded(reply)];
    const late = `${this.#who} did not answer line ${this.#asked} of its input within ${this.#seconds} s.`;
    return reply.unfinished.trim()
      ? [late, "It printed this, with no line break after it:", `  ${shown(reply.unfinished)}`]
      : [late, "Flush the output after each answer. If the bot needs longer, raise --timeout."];
  }

  /** A question can be hundreds of kilobytes long, so it goes in a file, from which the author can ask it again. */
  async #fault(question: string, lines: readonly string[]): Promise<BotFault> {
    try {
      const path = join(await mkdtemp(join(tmpdir(), "hvt-bot-")), "input.jsonl");
      await writeFile(path, `${question}\n`);
      return new BotFault([...lines, `The line that it was sent is saved in ${path}`].join("\n"));
    } catch {
      return new BotFault(lines.join("\n"));
    }
  }
}
