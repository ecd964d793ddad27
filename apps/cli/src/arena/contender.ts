import { BOT_NAMES, STRENGTHS } from "@hvt/protocol";
import type { MatchRecord, Random, Side, Step } from "@hvt/rules";
import { botMove } from "@hvt/solver";
import { quote } from "@hvt/text";
import { ProgramBot } from "../program-bot.ts";

export interface Contender {
  readonly name: string;
  readonly choose: (view: MatchRecord, side: Side, random: Random) => Step | Promise<Step>;
  readonly close?: () => Promise<void>;
}

/** A built-in bot by its strength, or else a command, which is started now and has so many seconds a move. */
export function contender(bot: string, seconds: number): Contender {
  const text = bot.trim();
  const strength = STRENGTHS.find((each) => String(each) === text);
  if (strength) return { name: BOT_NAMES[strength], choose: (view, _, random) => botMove(view, strength, random) };
  if (/^[\d.]*$/.test(text)) throw new Error(`A bot is ${STRENGTHS.join(", ")} or a command, not ${quote(bot)}.`);
  const program = new ProgramBot(text, seconds);
  return { name: text, choose: (view, side) => program.choose(view, side), close: () => program.close() };
}
