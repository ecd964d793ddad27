import type { MatchRecord } from "@hvt/rules";
import { sideNames } from "./log.ts";
import { DIFFICULTY_NAMES } from "./names.ts";

/** What a chat app unfolds a link with. */
export interface Preview {
  readonly title: string;
  readonly description: string;
}

const GAME = "Operator Tactics: HVT";
const PITCH = "A short dice-and-card duel. One of you sets the trap. The other walks in.";

export const HOME_PREVIEW: Preview = { title: GAME, description: PITCH };
export const INVITE_PREVIEW: Preview = { title: "You are invited to play HVT", description: PITCH };

export function matchPreview(record: MatchRecord, isOver: boolean): Preview {
  const names = sideNames(record);
  const who = record.mode === "duel" ? `${names.operators} vs ${names.hvt}` : `${names.operators} on a mission`;
  return {
    title: `${isOver ? "Replay" : "Watch"}: ${who}`,
    description: `A match of ${GAME}, on ${DIFFICULTY_NAMES[record.difficulty]}.`,
  };
}
