import { ARCHETYPES } from "./deck/archetypes.ts";
import { pileOf, type Deck, type Pile } from "./deck/deck.ts";
import { byFace } from "./die.ts";
import { apply } from "./play/apply.ts";
import { chanceStep, pick, type Random } from "./play/chance.ts";
import { choicesOf } from "./play/choices.ts";
import { actorOf, startingPosition, type Position } from "./play/position.ts";
import type { Step } from "./play/step.ts";
import { onDeck, type MatchRecord } from "./record/record.ts";
import { orThrow } from "./result.ts";
import { GAUNTLET_LENGTH, type Settings } from "./settings.ts";

/** A repeatable `Random` for tests and benchmarks. A live match must not use it: its output can be foretold. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}

/** Any legal step, by whoever is next, or `null` once the match is over. */
export function randomStep(position: Position, random: Random): Step | null {
  const actor = actorOf(position);
  if (actor === null) return null;
  if (actor === "chance") return chanceStep(position, random);
  if (position.phase.kind !== "arrange") return pick(choicesOf(position, actor), random);
  const hand = [...position.hand];
  const cards = Array.from({ length: GAUNTLET_LENGTH }).flatMap(() => hand.splice(random(hand.length), 1));
  return { type: "arrange", cards };
}

/** A whole match of random legal steps. */
export function randomMatch(settings: Settings, random: Random, deck?: Deck): MatchRecord {
  const steps: Step[] = [];
  let position = startingPosition(settings, deck);
  for (let step = randomStep(position, random); step; step = randomStep(position, random)) {
    steps.push(step);
    position = orThrow(apply(position, step));
  }
  return { ...settings, ...onDeck(deck?.file), steps };
}

function grown<Card>(pile: Pile<Card>, size: number, vary: (card: Card) => Card, random: Random): Pile<Card> {
  const added = Array.from({ length: size - pile.ids.length }, (_, index) => {
    const id = pick(pile.ids, random);
    return [`${id}-${index}`, vary(pile.get(id))] as const;
  });
  return pileOf([...pile.ids.map((id) => [id, pile.get(id)] as const), ...added]);
}

/** This deck filled up to 40 challenges and 64 cards of each other kind, with new cards that play differently. */
export function largestDeck(deck: Deck, random: Random): Deck {
  const archetype = () => pick(ARCHETYPES, random);
  const variables = () => byFace((die) => ({ name: `Variable ${die}`, threshold: 2 + random(5) }));
  return {
    ...deck,
    operators: grown(deck.operators, 64, (card) => ({ ...card, archetype: archetype() }), random),
    targets: grown(
      deck.targets,
      64,
      (card) => ({ ...card, vulnerability: { ...card.vulnerability, archetypes: [archetype()] } }),
      random,
    ),
    challenges: grown(
      deck.challenges,
      40,
      (card) => ({ ...card, good: [archetype()], variables: variables() }),
      random,
    ),
    scenarios: grown(deck.scenarios, 64, (card) => card, random),
  };
}
