import {
  accept,
  actorOf,
  apply,
  choicesOf,
  rollFor,
  type Die,
  type Player,
  type Position,
  type Step,
} from "@hvt/rules";
import { refusalText } from "@hvt/text";
import { t } from "@hvt/text/words/learn";
import type { Lesson } from "./lesson.ts";

export const RIVALS: readonly Player[] = (["operators", "hvt"] as const).map((side) => ({
  side,
  get name() {
    return t(`player.${side}`);
  },
}));

function easiestMove(position: Position): Step | undefined {
  const needs = (step: Step) => {
    const roll = (step.type === "deploy" || step.type === "attack") && rollFor(position, step);
    return roll && roll.ok ? roll.value.needs : Infinity;
  };
  return choicesOf(position, "operators").sort((a, b) => needs(a) - needs(b))[0];
}

interface Script {
  /** The set-up steps that are made for the learner. */
  readonly given: readonly Step[];
  readonly dieAt: (position: Position) => Die;
  readonly isOver: (position: Position) => boolean;
}

/** The scripted side of a lesson for the HVT player, with a team that sends whoever needs least. */
export function againstRival({ given, dieAt, isOver }: Script): Pick<Lesson, "answer" | "isOver"> {
  function reply(position: Position): Step | undefined {
    if (isOver(position)) return undefined;
    if (position.phase.kind === "roll") return { type: "roll", die: dieAt(position) };
    if (actorOf(position) === "operators") return easiestMove(position);
    return given.find(({ type }) => type === position.phase.kind);
  }

  const answer: Lesson["answer"] = (_record, position, move) => {
    const steps: Step[] = [];
    for (let step: Step | undefined = move, now = position; step; step = reply(now)) {
      const next = apply(now, step);
      if (!next.ok) return { ok: false, error: refusalText(next) };
      steps.push(step);
      now = next.value;
    }
    return accept(steps);
  };
  return { answer, isOver };
}
