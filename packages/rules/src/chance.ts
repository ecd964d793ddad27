import { isCombatant, type Archetype } from "./cards/archetypes.ts";
import { CHALLENGE_IDS } from "./cards/challenges.ts";
import { OPERATORS, type OperatorId } from "./cards/operators.ts";
import { SCENARIO_IDS } from "./cards/scenarios.ts";
import { TARGET_IDS } from "./cards/targets.ts";
import { FACES } from "./die.ts";
import { isAlive } from "./member.ts";
import { actorOf, type Position } from "./position.ts";
import { DIFFICULTIES } from "./settings.ts";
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
  deck: readonly Card[],
  count: number,
  random: Random,
  allows: (card: Card, dealt: readonly Card[]) => boolean = () => true,
): Card[] {
  const dealt: Card[] = [];
  while (dealt.length < count) {
    const left = deck.filter((card) => !dealt.includes(card) && allows(card, dealt));
    dealt.push(pick(left, random));
  }
  return dealt;
}

function dealTeam({ difficulty, options }: Position, random: Random): OperatorId[] {
  const size = DIFFICULTIES[difficulty].operators;
  const archetypeOf = (id: OperatorId): Archetype => OPERATORS[id].archetype;
  const balanced = (id: OperatorId, dealt: readonly OperatorId[]) => {
    const archetype = archetypeOf(id);
    if (dealt.length === 0) return archetype === "commando" || archetype === "fighter";
    if (dealt.length === size - 1) return true;
    return !isCombatant(archetype) && !dealt.map(archetypeOf).includes(archetype);
  };
  return deal(rosterOf(options), size, random, options.balancedDraw ? balanced : undefined);
}

/** The step that chance makes now, or `null` when the next step is not chance's. */
export function chanceStep(position: Position, random: Random): Step | null {
  if (actorOf(position) !== "chance") return null;
  switch (position.phase.kind) {
    case "scenario":
      return { type: "scenario", card: pick(SCENARIO_IDS, random) };
    case "team":
      return { type: "team", cards: dealTeam(position, random) };
    case "target":
      return { type: "target", card: pick(TARGET_IDS, random) };
    case "draw":
      return { type: "draw", cards: deal(CHALLENGE_IDS, drawSize(position.mode), random) };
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
