import { rollFor } from "./action.ts";
import { enlist, type Member } from "./member.ts";
import { currentChallenge, memberOf, withMember, type Phase, type Position } from "./position.ts";
import { finish, resolve } from "./resolve.ts";
import { accept, refuse, type Result } from "./result.ts";
import { otherSide } from "./settings.ts";
import { whyNotArrange, whyNotDraw, whyNotTeam } from "./setup.ts";
import type { Action, Step, StepOf } from "./step.ts";

const AWAITED: Record<Exclude<Phase["kind"], "over">, { steps: readonly Step["type"][]; text: string }> = {
  scenario: { steps: ["scenario"], text: "the scenario" },
  team: { steps: ["team"], text: "the team" },
  target: { steps: ["target"], text: "the target" },
  draw: { steps: ["draw"], text: "the draw of the challenges" },
  arrange: { steps: ["arrange"], text: "the gauntlet to be arranged" },
  variable: { steps: ["variable"], text: "the challenge's variable" },
  deploy: { steps: ["deploy", "heal"], text: "an operator to deploy" },
  attack: { steps: ["attack", "recover"], text: "an operator to attack or recover" },
  aim: { steps: ["aim"], text: "the counterattack to be aimed" },
  roll: { steps: ["roll"], text: "a roll of the die" },
};

/** The position after one more step, or why the step is illegal. */
export function apply(position: Position, step: Step): Result<Position> {
  const { phase } = position;
  if (phase.kind === "over") return refuse("The match is over.");
  if (step.type === "forfeit") return forfeit(position, step);
  const awaited = AWAITED[phase.kind];
  const outOfOrder = () => refuse(`"${step.type}" cannot come now: the match is waiting for ${awaited.text}.`);
  if (!awaited.steps.includes(step.type)) return outOfOrder();

  const advance = (reason: string | null, change: Partial<Position>) =>
    reason === null ? accept({ ...position, ...change }) : refuse(reason);

  switch (step.type) {
    case "scenario":
      return advance(null, { scenario: step.card, phase: { kind: "team" } });
    case "team":
      return advance(whyNotTeam(position, step.cards), { team: step.cards.map(enlist), phase: { kind: "target" } });
    case "target":
      return advance(null, { target: step.card, phase: { kind: "draw" } });
    case "draw":
      return advance(
        whyNotDraw(position, step.cards),
        position.mode === "duel"
          ? { hand: step.cards, phase: { kind: "arrange" } }
          : { gauntlet: step.cards, phase: { kind: "variable" } },
      );
    case "arrange":
      return advance(whyNotArrange(position, step.cards), { gauntlet: step.cards, phase: { kind: "variable" } });
    case "variable": {
      const hidden = `Challenge ${position.cleared + 1} is face up by now, but the record does not name it.`;
      return advance(currentChallenge(position) ? null : hidden, { variable: step.number, phase: { kind: "deploy" } });
    }
    case "roll":
      return phase.kind === "roll" ? accept(resolve(position, phase.roll, step.die)) : outOfOrder();
    case "heal":
    case "deploy":
    case "attack":
    case "recover":
    case "aim": {
      const roll = rollFor(position, step);
      return roll.ok ? accept({ ...spend(position, step), phase: { kind: "roll", roll: roll.value } }) : roll;
    }
  }
}

/** What an action uses up, however its roll goes. */
function spend(position: Position, action: Action): Position {
  const change = (changes: Partial<Member>) => withMember(position, action.operator, changes);
  switch (action.type) {
    case "heal":
      return withMember(position, action.medic, {
        acted: true,
        heals: (memberOf(position, action.medic)?.heals ?? 0) - 1,
      });
    case "deploy":
      return change({ deployed: true });
    case "attack":
    case "recover":
      return change({ acted: true });
    case "aim":
      return position;
  }
}

function forfeit(position: Position, { side, reason }: StepOf<"forfeit">): Result<Position> {
  if (side === "hvt" && position.mode !== "duel") return refuse("Only a duel has an HVT player who could forfeit.");
  return accept(finish(position, otherSide(side), reason));
}
