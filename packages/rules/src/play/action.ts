import type { OperatorId } from "../deck/cards.ts";
import type { Deck } from "../deck/deck.ts";
import type { RuleReason } from "../reasons.ts";
import { accept, refuse, type Refusal, type Result } from "../result.ts";
import { attackRoll, counterRoll, recoverRoll, whyNotAim, whyNotAttack, whyNotRecover } from "./confrontation.ts";
import { deployRoll, whyNotDeploy } from "./gauntlet.ts";
import { whyNotInDeck } from "./known-cards.ts";
import { healRoll, whyNotHeal } from "./medic.ts";
import { currentChallenge, memberOf, type Position } from "./position.ts";
import type { ActionRoll } from "./roll.ts";
import type { Action } from "./step.ts";

function stranger(deck: Deck, id: OperatorId): Refusal {
  return refuse(
    whyNotInDeck(deck, "operator", [id]) ?? { kind: "not-in-team", values: { id, name: deck.operators.get(id).name } },
  );
}

function unless(reason: RuleReason | null, roll: ActionRoll): Result<ActionRoll> {
  return reason === null ? accept(roll) : refuse(reason);
}

/** The roll that this action would lead to, or why this operator cannot take it. Whose turn it is, is not checked. */
export function rollFor(position: Position, action: Action): Result<ActionRoll> {
  const { deck, options, variable, team, target, profile } = position;
  const member = memberOf(position, action.operator);
  if (!member) return stranger(deck, action.operator);
  switch (action.type) {
    case "deploy": {
      const challenge = currentChallenge(position);
      if (!challenge || !variable) return refuse({ kind: "no-challenge" });
      return unless(whyNotDeploy(position, member), deployRoll(deck, options, member, challenge, variable));
    }
    case "heal": {
      const medic = memberOf(position, action.medic);
      return medic
        ? unless(whyNotHeal(deck, medic, member), healRoll(medic.id, member.id))
        : stranger(deck, action.medic);
    }
    case "attack":
      if (!target) return refuse({ kind: "no-target" });
      return unless(whyNotAttack(deck, member), attackRoll(deck, member, team, target));
    case "recover":
      return unless(whyNotRecover(deck, member), recoverRoll(member.id));
    case "aim":
      if (!target || profile === null) return refuse({ kind: "no-confrontation" });
      return unless(whyNotAim(deck, member), counterRoll(deck, member, target, profile));
  }
}
