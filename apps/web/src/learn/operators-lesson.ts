import {
  accept,
  actorOf,
  callsign,
  needsText,
  rollFor,
  type MatchRecord,
  type OperatorId,
  type Position,
  type Step,
} from "@hvt/rules";
import { foldMatch } from "../session/record.ts";
import { region, rolls, station, type Lesson, type Note } from "./lesson.ts";

const [IRONWALL, BREACH, DIALLO] = ["cass-murtagh", "dario-vasquez", "amara-diallo"] as const;

type Face = Extract<Step, { type: "roll" }>["die"];
const variable = (number: Face): Step => ({ type: "variable", number });
const roll = (die: Face): Step => ({ type: "roll", die });
const rolled = (type: "deploy" | "attack" | "aim", operator: OperatorId, die: Face): Step[] => [
  { type, operator },
  roll(die),
];

/** The mission that the tabletop rulebook walks through. */
export const WALKTHROUGH: MatchRecord = {
  format: 1,
  mode: "solo",
  difficulty: "medium",
  options: {},
  steps: [
    { type: "scenario", card: "arms-shipment-interception" },
    { type: "team", cards: [IRONWALL, BREACH, DIALLO] },
    { type: "target", card: "gregor-vanchev" },
    {
      type: "draw",
      cards: ["security-patrol", "system-failure", "disinformation", "rigged-entry-points", "hostile-contact"],
    },
    ...[variable(4), ...rolled("deploy", IRONWALL, 5)],
    ...[variable(2), ...rolled("deploy", BREACH, 5)],
    ...[variable(6), ...rolled("deploy", DIALLO, 2)],
    ...[variable(1), ...rolled("deploy", BREACH, 6)],
    variable(3),
    { type: "heal", medic: DIALLO, operator: DIALLO },
    ...[roll(4), ...rolled("deploy", IRONWALL, 5), roll(5)],
    ...[...rolled("attack", IRONWALL, 3), ...rolled("attack", BREACH, 4), ...rolled("attack", DIALLO, 3)],
    ...[...rolled("aim", IRONWALL, 5), ...rolled("attack", IRONWALL, 5)],
  ],
};

const CHALLENGE = "[data-challenge]";

/** For each decision: its notes, and why the lesson makes the move that it does. */
const DECISIONS: Record<number, { why: string; notes: Note[] }> = {
  5: {
    why: "Ironwall has the best chance against the patrol, so send her.",
    notes: [
      {
        title: "The mission",
        anchor: `${region("The gauntlet")} > ol`,
        text: "Five challenges lie between your team and the target. One operator faces each, with one die.",
      },
      {
        title: "The challenge",
        anchor: CHALLENGE,
        text: "A die has picked the red row: it takes at least a 4. The bolt means Pressure, which is −1 on the roll for anyone without the Init star.",
      },
      {
        title: "See it before you roll",
        anchor: rolls(IRONWALL),
        text: "Each strip shows what every face would do. The higher of the operator’s number and the card’s counts, and then Pressure.",
      },
      {
        title: "Send Ironwall",
        anchor: station(IRONWALL),
        text: "She needs 5+, and the others need a 6. Pick her, then press Deploy.",
      },
    ],
  },
  8: {
    why: "This mission keeps the Medic safe for now, and everyone has to deploy once. Send Breach.",
    notes: [
      {
        title: "Send Breach",
        anchor: station(BREACH),
        text: "Everyone must deploy at least once. Diallo is better at this card, but she is your Medic, so let Breach take his turn.",
      },
    ],
  },
  11: {
    why: "Diallo has the best number here, and has not deployed yet.",
    notes: [
      {
        title: "Send Diallo",
        anchor: station(DIALLO),
        text: "She is Ordinary at this card and needs 4+. The others are Bad, and need 5+.",
      },
    ],
  },
  14: {
    why: "This mission saves the heal for the next card, and Breach is Good at this one. Send Breach.",
    notes: [
      {
        title: "Wounded",
        anchor: station(DIALLO),
        text: "A failed roll still gets you past, but it wounds. Diallo’s numbers are now worse, and another wound would kill her. So would any 1.",
      },
      {
        title: "Send Breach",
        anchor: station(BREACH),
        text: "Traps are his trade, so only the printed 3+ holds him back. You will be asked about healing: deploy anyway.",
      },
    ],
  },
  17: {
    why: "There is no healing once the fight begins, so this is the last chance. Heal Diallo first.",
    notes: [
      {
        title: "Heal Diallo",
        anchor: station(DIALLO),
        text: "A Medic has two tries a mission, made before someone deploys, and may treat herself. This is the last chance: press Heal.",
      },
    ],
  },
  19: {
    why: "Ironwall is Good in a firefight, so she has the best chance at this card.",
    notes: [
      {
        title: "Send Ironwall",
        anchor: station(IRONWALL),
        text: "The heal worked, and it did not use up your deployment. The last card is a firefight, which suits Ironwall.",
      },
    ],
  },
  22: {
    why: "Any order is legal. This mission opens with Ironwall.",
    notes: [
      {
        title: "The confrontation",
        anchor: `${region("The confrontation")} .card.target`,
        text: "You have three turns to take Vanchev’s three hit points. Each operator acts once a turn, and then he fires back.",
      },
      {
        title: "Attack with Ironwall",
        anchor: station(IRONWALL),
        text: "Fighters, Commandos and Snipers hit on 2+. Here a 1 is only a miss.",
      },
    ],
  },
  24: {
    why: "Breach hits on 2+, so he goes next.",
    notes: [
      {
        title: "Attack with Breach",
        anchor: station(BREACH),
        text: "Vanchev is weak to Demo Experts, so Breach hits on 2+ too. That is why he was worth protecting.",
      },
    ],
  },
  26: {
    why: "Only Diallo is left to act.",
    notes: [
      {
        title: "Attack with Diallo",
        anchor: station(DIALLO),
        text: "She needs 5+, but trying costs nothing. A forced move is picked for you: just press Attack.",
      },
    ],
  },
  30: {
    why: "One hit ends it, and this mission gives the last shot to Ironwall.",
    notes: [
      {
        title: "Finish it",
        anchor: station(IRONWALL),
        text: "Vanchev’s shot wounded Ironwall, so she needs 4+. She could give up her attack to Recover on 5+, but one hit wins: attack with her.",
      },
    ],
  },
};

function whatItNeeds(position: Position, move: Step): string {
  const result = (move.type === "deploy" || move.type === "attack") && rollFor(position, move);
  return result && result.ok
    ? `${callsign(position.deck, move.operator)} would need ${needsText(result.value.needs)}.`
    : "That is allowed in a real match.";
}

const { moments } = foldMatch(WALKTHROUGH);

function stepsFrom(at: number): Step[] {
  const next = moments.findIndex(({ before }, index) => index > at && actorOf(before) === "operators");
  return WALKTHROUGH.steps.slice(at, next < 0 ? undefined : next);
}

export const OPERATORS_LESSON: Lesson = {
  title: "Lead the operators",
  summary: "Play a whole mission, one short note at a time.",
  side: "operators",
  opening: { ...WALKTHROUGH, steps: stepsFrom(0) },
  notes: Object.fromEntries(Object.entries(DECISIONS).map(([at, { notes }]) => [at, notes])),
  answer({ steps: { length: at } }, position, move) {
    if (JSON.stringify(move) === JSON.stringify(WALKTHROUGH.steps[at])) return accept(stepsFrom(at));
    return { ok: false, error: `${whatItNeeds(position, move)} ${DECISIONS[at]?.why ?? ""}` };
  },
  isOver: ({ phase }) => phase.kind === "over",
  closing: "That is the whole game. In a duel, the other player builds the gauntlet.",
};
