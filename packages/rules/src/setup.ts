import { OPERATOR_IDS, OPERATORS, type OperatorId } from "./cards/operators.ts";
import { CHALLENGES } from "./cards/challenges.ts";
import type { Position } from "./position.ts";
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
export function whyNotTeam({ difficulty, options }: Position, cards: readonly OperatorId[]): string | null {
  const { name, operators } = DIFFICULTIES[difficulty];
  if (cards.length !== operators) return `${name} takes a team of ${operators}, not ${cards.length}.`;
  const twin = repeated(cards);
  if (twin) return `${OPERATORS[twin].name} is in the team twice.`;
  const roster = rosterOf(options);
  const outsider = cards.find((id) => !roster.includes(id));
  return outsider ? `${OPERATORS[outsider].name} is not in the ${options.roster} roster.` : null;
}

function whyNotRow(what: string, size: number, cards: readonly MaybeChallenge[]): string | null {
  if (cards.length !== size) return `${what} takes ${size} challenges, not ${cards.length}.`;
  const twin = repeated(cards);
  return twin && `${CHALLENGES[twin].name} is there twice.`;
}

export function whyNotDraw({ mode }: Position, cards: readonly MaybeChallenge[]): string | null {
  return whyNotRow("The draw", drawSize(mode), cards);
}

export function whyNotArrange({ hand }: Position, cards: readonly MaybeChallenge[]): string | null {
  return whyNotRow("The gauntlet", GAUNTLET_LENGTH, cards) ?? whyNotFromHand(hand, cards);
}

function whyNotFromHand(hand: readonly MaybeChallenge[], cards: readonly MaybeChallenge[]): string | null {
  // A redacted hand could hold anything, so only an open one can be checked.
  if (hand.includes(null)) return null;
  const stranger = cards.find((card) => !hand.includes(card));
  if (stranger === undefined) return null;
  return stranger ? `${CHALLENGES[stranger].name} is not in the hand.` : "Every slot of the gauntlet needs a card.";
}
