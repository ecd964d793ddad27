import { GAUNTLET_LENGTH, PRESETS, type Die, type Position } from "@hvt/rules";
import { CHALLENGE, note, part, type Lesson } from "./lesson.ts";
import { againstRival, RIVALS } from "./rival.ts";

const HAND = [
  "overwatch-position",
  "rigged-entry-points",
  "hostile-electronics",
  "climate-conditions",
  "disinformation",
  "security-patrol",
  "system-failure",
  "asset-complication",
];

/** Whatever the learner picks, the team reaches the target with three alive and one of them Wounded. */
const GAUNTLET_DICE: readonly Die[] = [5, 4, 6, 5, 2];

function dieAt({ phase, cleared, team }: Position): Die {
  if (phase.kind === "roll" && phase.roll.kind === "attack") return team.every(({ acted }) => acted) ? 6 : 1;
  return GAUNTLET_DICE[cleared] ?? 5;
}

export const VERSUS_LESSON: Lesson = {
  id: "versus",
  side: "hvt",
  opening: {
    format: 1,
    mode: "duel",
    difficulty: "medium",
    options: PRESETS.versus,
    players: RIVALS,
    steps: [
      { type: "scenario", card: "arms-shipment-interception" },
      { type: "team", cards: ["cass-murtagh", "dario-vasquez", "amara-diallo"] },
      {
        type: "shortlist",
        cards: ["gregor-vanchev", "mira-kovacs", "kota-phirum", "nessa-brandt", "aziz-borcea", "harlan-vex"],
      },
    ],
  },
  notes: {
    3: [note("shortlist", part("shortlist"))],
    6: [note("once", CHALLENGE)],
    9: [note("spent", `${part("gauntlet")} > ol`)],
    12: [note("deadly", CHALLENGE)],
    15: [note("plan", "[data-plan]")],
    18: [note("last", CHALLENGE)],
    28: [note("aim", `${part("team")} > ul`)],
  },
  ...againstRival({
    given: [
      { type: "draw", cards: HAND },
      { type: "arrange", cards: HAND.slice(0, GAUNTLET_LENGTH) },
    ],
    dieAt,
    isOver: ({ turn }) => turn > 1,
  }),
  realMatch: { difficulty: "medium", options: PRESETS.versus, legs: 2 },
};
