import type { OperatorId } from "../deck/cards.ts";
import type { Deck } from "../deck/deck.ts";
import type { RuleReason } from "../reasons.ts";
import { GAUNTLET_LENGTH, HAND_SIZE, type Mode, type Options } from "../settings.ts";
import { COOP_FEWEST_PLAYERS } from "./coop.ts";
import { whyNotInDeck } from "./known-cards.ts";
import type { Position } from "./position.ts";
import type { MaybeChallenge } from "./step.ts";

export function rosterOf(deck: Deck, { roster }: Options): readonly OperatorId[] {
  return deck.operators.ids.filter(
    (id) => roster === "all" || (deck.operators.get(id).faction === null) === (roster === "generic"),
  );
}

/** Why no match can start like this, or `null` if one can. */
export function whyNotSettings({
  deck,
  mode,
  difficulty,
}: Pick<Position, "deck" | "mode" | "difficulty">): RuleReason | null {
  const tooFew = mode === "coop" && deck.difficulties[difficulty].operators < COOP_FEWEST_PLAYERS;
  return tooFew ? { kind: "no-coop", values: { difficulty } } : null;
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
