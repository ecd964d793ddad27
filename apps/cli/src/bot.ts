import { randomInt } from "node:crypto";
import { playInvite } from "@hvt/client";
import { BOT_NAMES, STRENGTHS } from "@hvt/protocol";
import { botMove } from "@hvt/solver";
import { lineText, quote, tell } from "@hvt/text";
import { printable } from "./record-files.ts";

export interface BotFlags {
  readonly strength: string;
  readonly name?: string;
  readonly once?: boolean;
}

export async function playAsBot(link: string, flags: BotFlags): Promise<void> {
  const strength = STRENGTHS.find((each) => String(each) === flags.strength.trim());
  if (!strength) throw new Error(`--strength must be one of ${STRENGTHS.join(", ")}, not ${quote(flags.strength)}.`);
  await playInvite(link, {
    name: flags.name ?? BOT_NAMES[strength],
    choose: ({ record }) => botMove(record, strength, (bound) => randomInt(bound)),
    onResult({ record }) {
      console.log(printable(tell(record).slice(-1).map(lineText).join()));
      if (!flags.once) console.log("Waiting for a rematch. Press Ctrl+C to leave.");
      return !flags.once;
    },
  });
}
