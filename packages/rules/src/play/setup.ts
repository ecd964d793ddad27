import { isCombatant } from "../deck/archetypes.ts";
import { isGeneric, type OperatorId, type TargetId } from "../deck/cards.ts";
import type { Deck } from "../deck/deck.ts";
import type { RuleReason } from "../reasons.ts";
import {
  GAUNTLET_LENGTH,
  HAND_SIZE,
  optionsInForce,
  SHORTLIST_SIZE,
  type Mode,
  type Options,
  type Settings,
} from "../settings.ts";
import { COOP_FEWEST_PLAYERS } from "./coop.ts";
import { whyNotInDeck } from "./known-cards.ts";
import type { Position } from "./position.ts";
import type { MaybeChallenge, Step } from "./step.ts";

export function rosterOf(deck: Deck, { roster }: Pick<Options, "roster">): readonly OperatorId[] {
  return deck.operators.ids.filter(
    (id) => roster === "all" || isGeneric(deck.operators.get(id)) === (roster === "generic"),
  );
}

/** A balanced team has a Commando or a Fighter, then specialists of different archetypes, then anyone. */
function canBalance(deck: Deck, roster: readonly OperatorId[], size: number): boolean {
  const archetypes = new Set(roster.map((id) => deck.operators.get(id).archetype));
  const specialists = [...archetypes].filter((archetype) => !isCombatant(archetype));
  return (archetypes.has("commando") || archetypes.has("fighter")) && specialists.length >= size - 2;
}

/** Why no match can start like this, or `null` if one can. */
export function whyNotSettings(settings: Settings & Pick<Position, "deck">): RuleReason | null {
  const { deck, mode, difficulty } = settings;
  const size = deck.difficulties[difficulty].operators;
  if (mode === "coop" && size < COOP_FEWEST_PLAYERS) return { kind: "no-coop", values: { difficulty } };
  const options = optionsInForce(settings);
  const roster = rosterOf(deck, options);
  if (roster.length < size)
    return { kind: "roster-too-small", values: { roster: options.roster, wanted: size, given: roster.length } };
  return options.balancedDraw && !canBalance(deck, roster, size) ? { kind: "no-balanced-draw" } : null;
}

/** The usual roster, or every operator if the deck has too few named ones for a team. */
export function usualRoster({ deck, difficulty }: Pick<Position, "deck" | "difficulty">): Options["roster"] {
  return rosterOf(deck, { roster: "named" }).length < deck.difficulties[difficulty].operators ? "all" : "named";
}

export function drawSize(mode: Mode): number {
  return mode === "duel" ? HAND_SIZE : GAUNTLET_LENGTH;
}

function repeated<Card>(cards: readonly (Card | null)[]): Card | null {
  return cards.find((card, index) => card !== null && cards.indexOf(card) !== index) ?? null;
}

/** Why these operators cannot be the team, or `null` if they can. */
export function whyNotTeam({ deck, difficulty, options }: Position, cards: readonly OperatorId[]): RuleReason | null {
  const unknown = whyNotInDeck(deck, "operator", cards);
  if (unknown) return unknown;
  const { operators } = deck.difficulties[difficulty];
  if (cards.length !== operators)
    return { kind: "team-size", values: { difficulty, wanted: operators, given: cards.length } };
  const twin = repeated(cards);
  if (twin) return { kind: "operator-twice", values: { id: twin, name: deck.operators.get(twin).name } };
  const roster = rosterOf(deck, options);
  const outsider = cards.find((id) => !roster.includes(id));
  return outsider
    ? {
        kind: "not-in-roster",
        values: { id: outsider, name: deck.operators.get(outsider).name, roster: options.roster },
      }
    : null;
}

export function whyNotShortlist({ deck }: Position, cards: readonly TargetId[]): RuleReason | null {
  if (cards.length !== SHORTLIST_SIZE)
    return { kind: "shortlist-size", values: { wanted: SHORTLIST_SIZE, given: cards.length } };
  const twin = repeated(cards);
  return twin ? { kind: "target-twice", values: { id: twin, name: deck.targets.get(twin).name } } : null;
}

export function targetsOnOffer({ deck, shortlist }: Pick<Position, "deck" | "shortlist">): readonly TargetId[] {
  return shortlist ?? deck.targets.ids;
}

export function whyNotTarget(position: Position, id: TargetId): RuleReason | null {
  if (targetsOnOffer(position).includes(id)) return null;
  return { kind: "not-on-shortlist", values: { id, name: position.deck.targets.get(id).name } };
}

/** The steps that come before the first challenge, in order. */
export function setUpSteps({ mode, options }: Pick<Position, "mode" | "options">): Step["type"][] {
  const shortlist = options.targets === "six" ? (["shortlist"] as const) : [];
  return ["scenario", "team", ...shortlist, "target", "draw", ...(mode === "duel" ? (["arrange"] as const) : [])];
}

function whyNotRow(
  deck: Deck,
  kind: "draw-size" | "gauntlet-size",
  size: number,
  cards: readonly MaybeChallenge[],
): RuleReason | null {
  if (cards.length !== size) return { kind, values: { wanted: size, given: cards.length } };
  const twin = repeated(cards);
  return twin ? { kind: "challenge-twice", values: { id: twin, name: deck.challenges.get(twin).name } } : null;
}

export function whyNotDraw({ deck, mode }: Position, cards: readonly MaybeChallenge[]): RuleReason | null {
  return whyNotRow(deck, "draw-size", drawSize(mode), cards);
}

export function whyNotArrange({ deck, hand }: Position, cards: readonly MaybeChallenge[]): RuleReason | null {
  return whyNotRow(deck, "gauntlet-size", GAUNTLET_LENGTH, cards) ?? whyNotFromHand(deck, hand, cards);
}

function whyNotFromHand(
  deck: Deck,
  hand: readonly MaybeChallenge[],
  cards: readonly MaybeChallenge[],
): RuleReason | null {
  // A redacted hand could hold anything, so only an open one can be checked.
  if (hand.includes(null)) return null;
  const stranger = cards.find((card) => !hand.includes(card));
  if (stranger === undefined) return null;
  return stranger
    ? { kind: "not-in-hand", values: { id: stranger, name: deck.challenges.get(stranger).name } }
    : { kind: "empty-slot" };
}
