import { underScenario } from "../deck/conditions.ts";
import type { RuleReason } from "../reasons.ts";
import { accept, refuse, type Result } from "../result.ts";
import { otherSide } from "../settings.ts";
import { rollFor } from "./action.ts";
import { whyNotVariable } from "./gauntlet.ts";
import { whyNotCardsOf } from "./known-cards.ts";
import { enlist, type Member } from "./member.ts";
import { memberOf, withMember, type Phase, type Position } from "./position.ts";
import { finish, resolve } from "./resolve.ts";
import { whyNotArrange, whyNotDraw, whyNotShortlist, whyNotTarget, whyNotTeam } from "./setup.ts";
import type { Action, Step, StepOf } from "./step.ts";

const AWAITED: Record<Exclude<Phase["kind"], "over">, readonly Step["type"][]> = {
  scenario: ["scenario"],
  team: ["team"],
  shortlist: ["shortlist"],
  target: ["target"],
  draw: ["draw"],
  arrange: ["arrange"],
  variable: ["variable"],
  deploy: ["deploy", "heal"],
  attack: ["attack", "recover"],
  aim: ["aim"],
  roll: ["roll"],
};

/** The position after one more step, or why the step is illegal. */
export function apply(position: Position, step: Step): Result<Position> {
  const { deck, phase } = position;
  const unknownCard = whyNotCardsOf(deck, step);
  if (unknownCard) return refuse(unknownCard);
  if (phase.kind === "over") return refuse({ kind: "match-over" });
  if (step.type === "forfeit") return forfeit(position, step);
  const awaited = phase.kind;
  const outOfOrder = () => refuse({ kind: "out-of-order", values: { step: step.type, awaited } });
  if (!AWAITED[awaited].includes(step.type)) return outOfOrder();

  const advance = (reason: RuleReason | null, change: Partial<Position>) =>
    reason === null ? accept({ ...position, ...change }) : refuse(reason);

  switch (step.type) {
    case "scenario":
      return advance(null, { deck: underScenario(deck, step.card), scenario: step.card, phase: { kind: "team" } });
    case "team":
      return advance(whyNotTeam(position, step.cards), {
        team: step.cards.map((id) => enlist(deck, id)),
        phase: { kind: position.options.targets === "six" ? "shortlist" : "target" },
      });
    case "shortlist":
      return advance(whyNotShortlist(position, step.cards), { shortlist: step.cards, phase: { kind: "target" } });
    case "target":
      return advance(whyNotTarget(position, step.card), { target: step.card, phase: { kind: "draw" } });
    case "draw":
      return advance(
        whyNotDraw(position, step.cards),
        position.mode === "duel"
          ? { hand: step.cards, phase: { kind: "arrange" } }
          : { gauntlet: step.cards, phase: { kind: "variable" } },
      );
    case "arrange":
      return advance(whyNotArrange(position, step.cards), { gauntlet: step.cards, phase: { kind: "variable" } });
    case "variable":
      return advance(whyNotVariable(position, step.number), {
        variable: step.number,
        spent: position.options.variables === "once" ? [...position.spent, step.number] : position.spent,
        phase: { kind: "deploy" },
      });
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
  if (side === "hvt" && position.mode !== "duel") return refuse({ kind: "no-hvt-player" });
  return accept(finish(position, otherSide(side), reason));
}
