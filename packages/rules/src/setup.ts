import { OPERATOR_IDS, OPERATORS, type OperatorId } from "./cards/operators.ts";
import { CHALLENGES } from "./cards/challenges.ts";
import type { Position } from "./position.ts";
import type { RuleReason } from "./reasons.ts";
import { DIFFICULTIES, GAUNTLET_LENGTH, HAND_SIZE, type Mode, type Options } from "./settings.ts";
import type { MaybeChallenge } from "./step.ts";

export function rosterOf({ roster }: Options): readonly OperatorId[] {
  return OPERATOR_IDS.filter((id) => roster === "all" || (OPERATORS[id].faction === null) === (roster === "generic"));
}

export function drawSize(mode: Mode): number {
  return mode === "duel" ? HAND_SIZE : GAUNTLET_LENGTH;
}

function repeated<Card>(cards: readonly (Card | null)[]): Card | null {
  return cards.find((card, index) => card !== null && cards.indexOf(card) !== index) ?? null;
}

/** Why these operators cannot be the team, or `null` if they can. */
export function whyNotTeam({ difficulty, options }: Position, cards: readonly OperatorId[]): RuleReason | null {
  const { operators } = DIFFICULTIES[difficulty];
  if (cards.length !== operators)
    return { kind: "team-size", values: { difficulty, wanted: operators, given: cards.length } };
  const twin = repeated(cards);
  if (twin) return { kind: "operator-twice", values: { id: twin, name: OPERATORS[twin].name } };
  const roster = rosterOf(options);
  const outsider = cards.find((id) => !roster.includes(id));
  return outsider
    ? { kind: "not-in-roster", values: { id: outsider, name: OPERATORS[outsider].name, roster: options.roster } }
    : null;
}

function whyNotRow(
  kind: "draw-size" | "gauntlet-size",
  size: number,
  cards: readonly MaybeChallenge[],
): RuleReason | null {
  if (cards.length !== size) return { kind, values: { wanted: size, given: cards.length } };
  const twin = repeated(cards);
  return twin ? { kind: "challenge-twice", values: { id: twin, name: CHALLENGES[twin].name } } : null;
}

export function whyNotDraw({ mode }: Position, cards: readonly MaybeChallenge[]): RuleReason | null {
  return whyNotRow("draw-size", drawSize(mode), cards);
}

export function whyNotArrange({ hand }: Position, cards: readonly MaybeChallenge[]): RuleReason | null {
  return whyNotRow("gauntlet-size", GAUNTLET_LENGTH, cards) ?? whyNotFromHand(hand, cards);
}

function whyNotFromHand(hand: readonly MaybeChallenge[], cards: readonly MaybeChallenge[]): RuleReason | null {
  // A redacted hand could hold anything, so only an open one can be checked.
  if (hand.includes(null)) return null;
  const stranger = cards.find((card) => !hand.includes(card));
  if (stranger === undefined) return null;
  return stranger
    ? { kind: "not-in-hand", values: { id: stranger, name: CHALLENGES[stranger].name } }
    : { kind: "empty-slot" };
}
