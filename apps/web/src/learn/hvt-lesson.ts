import type { Die, Step } from "@hvt/rules";
import { CHALLENGE, note, part, type Lesson } from "./lesson.ts";
import { againstRival, RIVALS } from "./rival.ts";

const DICE: readonly Die[] = [3, 6, 2];

const DRAW: Step = {
  type: "draw",
  cards: [
    "security-patrol",
    "system-failure",
    "overwatch-position",
    "disinformation",
    "hostile-contact",
    "rigged-entry-points",
    "remote-threat-systems",
    "asset-complication",
  ],
};

export const HVT_LESSON: Lesson = {
  id: "hvt",
  side: "hvt",
  opening: {
    format: 1,
    mode: "duel",
    difficulty: "medium",
    players: RIVALS,
    steps: [
      { type: "scenario", card: "arms-shipment-interception" },
      { type: "team", cards: ["cass-murtagh", "dario-vasquez", "amara-diallo"] },
    ],
  },
  notes: {
    2: [note("team", part("team")), note("target", part("suggestions"))],
    4: [note("hand", part("hand")), note("draft", part("draft"))],
    5: [note("variable", CHALLENGE)],
    8: [note("threshold", CHALLENGE)],
    11: [note("wear", CHALLENGE)],
  },
  ...againstRival({
    given: [DRAW],
    dieAt: ({ cleared }) => DICE[cleared] ?? 6,
    isOver: ({ cleared }) => cleared >= DICE.length,
  }),
  realMatch: { difficulty: "medium" },
};
