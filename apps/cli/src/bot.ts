import { randomInt } from "node:crypto";
import { playInvite, type Player } from "@hvt/client";
import { BOT_NAMES, STRENGTHS } from "@hvt/protocol";
import { seriesResultAt, standingOf } from "@hvt/rules";
import { botMove } from "@hvt/solver";
import { lineText, quote, seriesVerdict, tell } from "@hvt/text";
import { ProgramBot } from "./program-bot.ts";
import { printable } from "./record-files.ts";

export interface BotFlags {
  readonly strength: string;
  readonly exec?: string;
  readonly timeout: number;
  readonly name?: string;
  readonly once?: boolean;
}

function play(link: string, flags: BotFlags, usualName: string, choose: Player["choose"]): Promise<void> {
  return playInvite(link, {
    name: flags.name ?? usualName,
    choose,
    onResult({ record, series, viewer }, position) {
      console.log(printable(tell(record).slice(-1).map(lineText).join()));
      const result = series && seriesResultAt(position);
      if (result) {
        const winner = result.winner && (result.winner === viewer ? "Your bot" : "The opponent");
        console.log(seriesVerdict(winner, result.decidedBy, standingOf(position)));
      }
      if (!flags.once) console.log("Waiting for a rematch. Press Ctrl+C to leave.");
      return !flags.once;
    },
  });
}

async function playAsProgram(link: string, command: string, flags: BotFlags): Promise<void> {
  const bot = new ProgramBot(command, flags.timeout);
  try {
    // A mistyped command should not use up the invite.
    await bot.started();
    await play(link, flags, "Bot", ({ record, viewer }) => bot.choose(record, viewer === "hvt" ? "hvt" : "operators"));
  } finally {
    await bot.close();
  }
}

export async function playAsBot(link: string, flags: BotFlags): Promise<void> {
  if (flags.exec !== undefined) return playAsProgram(link, flags.exec, flags);
  const strength = STRENGTHS.find((each) => String(each) === flags.strength.trim());
  if (!strength) throw new Error(`--strength must be one of ${STRENGTHS.join(", ")}, not ${quote(flags.strength)}.`);
  await play(link, flags, BOT_NAMES[strength], ({ record }) => botMove(record, strength, (bound) => randomInt(bound)));
}
