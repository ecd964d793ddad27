import { accept, actorOf, apply, choicesOf, rollFor, type Die, type Position, type Step } from "@hvt/rules";
import { refusalText } from "@hvt/text";
import { region, type Lesson } from "./lesson.ts";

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

/** The scripted side of the table: the hand, the dice, and a team that sends whoever needs least. */
function reply(position: Position): Step | undefined {
  if (position.phase.kind === "draw") return DRAW;
  if (position.phase.kind === "roll") return { type: "roll", die: DICE[position.cleared] ?? 6 };
  const needs = (step: Step) => {
    const roll = step.type === "deploy" && rollFor(position, step);
    return roll && roll.ok ? roll.value.needs : Infinity;
  };
  return choicesOf(position, "operators").sort((a, b) => needs(a) - needs(b))[0];
}

const CHALLENGE = "[data-challenge]";

export const HVT_LESSON: Lesson = {
  title: "Play the HVT",
  summary: "Read the team, pick a target, build a gauntlet and spring it.",
  side: "hvt",
  opening: {
    format: 1,
    mode: "duel",
    difficulty: "medium",
    players: [
      { side: "operators", name: "The rival" },
      { side: "hvt", name: "The learner" },
    ],
    steps: [
      { type: "scenario", card: "arms-shipment-interception" },
      { type: "team", cards: ["cass-murtagh", "dario-vasquez", "amara-diallo"] },
    ],
  },
  notes: {
    2: [
      {
        title: "Read the team",
        anchor: region("The team"),
        text: "You see them before you choose anything. None of these three has Init, so Pressure hurts them all. Diallo can heal twice.",
      },
      {
        title: "Pick a target",
        anchor: region("Suggested targets"),
        text: "Each target lists what these operators need to hit it. High numbers keep it alive, and low “Fires on” numbers make it deadly. Any will do, but try one under “Toughest for this team”.",
      },
    ],
    4: [
      {
        title: "Your secret hand",
        anchor: region("Your hand"),
        text: "Only you see these eight cards. Under each is the roll that every operator would need. They will send their best, so look at the lowest number.",
      },
      {
        title: "Build the gauntlet",
        anchor: region("Your gauntlet"),
        text: "Place five cards, in the order they will be met. Leave out those that someone clears easily. Then lock it in.",
      },
    ],
    5: [
      {
        title: "Choose the variable",
        anchor: CHALLENGE,
        text: "As each card turns up, you set its printed number. The chips show what each operator would then need. When the rows differ for this team, pick the worst for them. Then play it.",
      },
    ],
    8: [
      {
        title: "Keep the pressure on",
        anchor: CHALLENGE,
        text: "The printed number matters only to operators who are Good at the card: the others already need 4 or more. Choose again.",
      },
    ],
    11: [
      {
        title: "Wear them down",
        anchor: CHALLENGE,
        text: "You need not kill anyone here. Wounded operators shoot badly, and your counterattack finishes them. One more.",
      },
    ],
  },
  answer(_record, position, move) {
    const steps: Step[] = [];
    for (
      let step: Step | undefined = move, now = position;
      step;
      step = actorOf(now) === "hvt" ? undefined : reply(now)
    ) {
      const next = apply(now, step);
      if (!next.ok) return { ok: false, error: refusalText(next) };
      steps.push(step);
      now = next.value;
    }
    return accept(steps);
  },
  isOver: ({ cleared }) => cleared >= DICE.length,
  closing:
    "That is the HVT’s job. After the fifth card your target fires by itself, and you win if it lasts three turns.",
};
