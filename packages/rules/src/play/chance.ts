import { isCombatant, type Archetype } from "../deck/archetypes.ts";
import type { OperatorId } from "../deck/cards.ts";
import { FACES } from "../die.ts";
import { SHORTLIST_SIZE } from "../settings.ts";
import { isAlive } from "./member.ts";
import { actorOf, type Position } from "./position.ts";
import { drawSize, rosterOf } from "./setup.ts";
import type { Step } from "./step.ts";

/** An even whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[random(items.length)];
  if (item === undefined) throw new RangeError("The random number is outside the list to pick from.");
  return item;
}

/** Draws without replacement, one card for each slot, from the cards that the slot allows. */
function deal<Card>(
  pile: readonly Card[],
  count: number,
  random: Random,
  allows: (card: Card, dealt: readonly Card[]) => boolean = () => true,
): Card[] {
  const dealt: Card[] = [];
  while (dealt.length < count) {
    const left = pile.filter((card) => !dealt.includes(card) && allows(card, dealt));
    dealt.push(pick(left, random));
  }
  return dealt;
}

function dealTeam({ deck, difficulty, options }: Position, random: Random): OperatorId[] {
  const size = deck.difficulties[difficulty].operators;
  const archetypeOf = (id: OperatorId): Archetype => deck.operators.get(id).archetype;
  const balanced = (id: OperatorId, dealt: readonly OperatorId[]) => {
    const archetype = archetypeOf(id);
    if (dealt.length === 0) return archetype === "commando" || archetype === "fighter";
    if (dealt.length === size - 1) return true;
    return !isCombatant(archetype) && !dealt.map(archetypeOf).includes(archetype);
  };
  return deal(rosterOf(deck, options), size, random, options.balancedDraw ? balanced : undefined);
}

/** The step that chance makes now, or `null` when the next step is not chance's. */
export function chanceStep(position: Position, random: Random): Step | null {
  if (actorOf(position) !== "chance") return null;
  const { deck } = position;
  switch (position.phase.kind) {
    case "scenario":
      return { type: "scenario", card: pick(deck.scenarios.ids, random) };
    case "team":
      return { type: "team", cards: dealTeam(position, random) };
    case "shortlist":
      return { type: "shortlist", cards: deal(deck.targets.ids, SHORTLIST_SIZE, random) };
    case "target":
      return { type: "target", card: pick(deck.targets.ids, random) };
    case "draw":
      return { type: "draw", cards: deal(deck.challenges.ids, drawSize(position.mode), random) };
    case "variable":
      return { type: "variable", number: pick(FACES, random) };
    case "aim":
      return { type: "aim", operator: pick(position.team.filter(isAlive), random).id };
    case "roll":
      return { type: "roll", die: pick(FACES, random) };
    default:
      return null;
  }
}
