import {
  accept,
  actorOf,
  needsText,
  rollFor,
  type MatchRecord,
  type OperatorId,
  type Position,
  type Step,
} from "@hvt/rules";
import { callsign, sentencesText, type KeyOf } from "@hvt/text";
import { t } from "@hvt/text/words/learn";
import { foldMatch } from "../session/record.ts";
import { CHALLENGE, note, part, rolls, station, type Lesson, type Note } from "./lesson.ts";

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

/** For each decision: its notes, and why the lesson makes the move that it does. */
const DECISIONS: Record<number, { why: KeyOf<"learn"> & `why.${string}`; notes: Note[] }> = {
  5: {
    why: "why.patrol",
    notes: [
      note("mission", `${part("gauntlet")} > ol`),
      note("challenge", CHALLENGE),
      note("strips", rolls(IRONWALL)),
      note("patrol", station(IRONWALL)),
    ],
  },
  8: {
    why: "why.everyone",
    notes: [note("everyone", station(BREACH))],
  },
  11: {
    why: "why.ordinary",
    notes: [note("ordinary", station(DIALLO))],
  },
  14: {
    why: "why.traps",
    notes: [note("wounded", station(DIALLO)), note("traps", station(BREACH))],
  },
  17: {
    why: "why.heal",
    notes: [note("heal", station(DIALLO))],
  },
  19: {
    why: "why.firefight",
    notes: [note("firefight", station(IRONWALL))],
  },
  22: {
    why: "why.combat",
    notes: [note("confrontation", `${part("confrontation")} .card.target`), note("combat", station(IRONWALL))],
  },
  24: {
    why: "why.weakSpot",
    notes: [note("weakSpot", station(BREACH))],
  },
  26: {
    why: "why.forced",
    notes: [note("forced", station(DIALLO))],
  },
  30: {
    why: "why.finish",
    notes: [note("finish", station(IRONWALL))],
  },
};

function whatItNeeds(position: Position, move: Step): string {
  const result = (move.type === "deploy" || move.type === "attack") && rollFor(position, move);
  return result && result.ok
    ? t("wouldNeed", { name: callsign(position.deck, move.operator), needs: needsText(result.value.needs) })
    : t("allowed");
}

const { moments } = foldMatch(WALKTHROUGH);

function stepsFrom(at: number): Step[] {
  const next = moments.findIndex(({ before }, index) => index > at && actorOf(before) === "operators");
  return WALKTHROUGH.steps.slice(at, next < 0 ? undefined : next);
}

export const OPERATORS_LESSON: Lesson = {
  id: "operators",
  side: "operators",
  opening: { ...WALKTHROUGH, steps: stepsFrom(0) },
  notes: Object.fromEntries(Object.entries(DECISIONS).map(([at, { notes }]) => [at, notes])),
  answer({ steps: { length: at } }, position, move) {
    if (JSON.stringify(move) === JSON.stringify(WALKTHROUGH.steps[at])) return accept(stepsFrom(at));
    const why = DECISIONS[at]?.why;
    return { ok: false, error: sentencesText([whatItNeeds(position, move), why && t(why)]) };
  },
  isOver: ({ phase }) => phase.kind === "over",
  realMatch: { difficulty: "easy" },
};
