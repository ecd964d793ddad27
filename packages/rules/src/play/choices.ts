import { FACES } from "../die.ts";
import { GAUNTLET_LENGTH, type Side } from "../settings.ts";
import { apply } from "./apply.ts";
import { actorOf, type Position } from "./position.ts";
import type { Step } from "./step.ts";

function orders<Card>(cards: readonly Card[], length: number): Card[][] {
  if (length === 0) return [[]];
  return cards.flatMap((card, index) => orders(cards.toSpliced(index, 1), length - 1).map((rest) => [card, ...rest]));
}

function candidates({ deck, phase, team, hand }: Position): Step[] {
  const ids = team.map(({ id }) => id);
  const each = (type: "deploy" | "attack" | "recover" | "aim") => ids.map((operator): Step => ({ type, operator }));
  switch (phase.kind) {
    case "target":
      return deck.targets.ids.map((card) => ({ type: "target", card }));
    case "arrange":
      return hand.includes(null) ? [] : orders(hand, GAUNTLET_LENGTH).map((cards) => ({ type: "arrange", cards }));
    case "variable":
      return FACES.map((number) => ({ type: "variable", number }));
    case "deploy":
      return [
        ...each("deploy"),
        ...ids.flatMap((medic) => ids.map((operator): Step => ({ type: "heal", medic, operator }))),
      ];
    case "attack":
      return [...each("attack"), ...each("recover")];
    case "aim":
      return each("aim");
    default:
      return [];
  }
}

/** Every legal move of this side: none when the decision is not theirs, and never a forfeit. */
export function choicesOf(position: Position, side: Side): Step[] {
  return actorOf(position) === side ? candidates(position).filter((step) => apply(position, step).ok) : [];
}
