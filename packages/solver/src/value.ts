import {
  apply,
  currentChallenge,
  FACES,
  orThrow,
  winnerOf,
  type ChallengeId,
  type MaybeChallenge,
  type Position,
  type Step,
} from "@hvt/rules";
import { hasSlowOdds } from "./budget.ts";
import { worthOfEnd } from "./ending.ts";
import { found } from "./lookup.ts";
import { missionOf, ratingOf, squadOf, type Mission } from "./mission.ts";
import { TIE } from "./tie.ts";

/** What the operators take the face-down cards to be: known, an even draw, nearly that, or a hostile player's draft. */
export type Outlook = "open" | "blind" | "estimate" | "hostile";

export { TIE };

export function withoutRounding(change: number): number {
  return Math.abs(change) < TIE ? 0 : change;
}

export function named(cards: readonly MaybeChallenge[]): ChallengeId[] {
  return cards.filter((card) => card !== null);
}

export function after(position: Position, step: Step): Position {
  return orThrow(apply(position, step));
}

/** Whether every card still to come is drawn and named, as the `open` outlook needs. */
export function isOpen({ phase, hand, gauntlet, cleared }: Position): boolean {
  if (phase.kind === "over") return true;
  if (phase.kind === "arrange") return !hand.includes(null);
  return gauntlet.length > 0 && !gauntlet.slice(cleared).includes(null);
}

/** Whether `blind` can take seconds here: it has most to work out for a large team, under `once`, with few cards seen. */
export function isSlow(position: Position): boolean {
  const { deck, phase, options, team, target, cleared } = position;
  if (phase.kind === "over" || team.length === 0 || cleared >= 2) return false;
  if (options.variables === "once" && team.length > 3) return true;
  return deck.file !== undefined && (!target || hasSlowOdds(squadOf(position)));
}

/** The values of the openings of the stage in this slot, before its card is turned up. */
function ahead(mission: Mission, { gauntlet }: Position, slot: number, outlook: Outlook): Float64Array {
  if (outlook === "open") return mission.before(named(gauntlet.slice(slot)));
  return mission[outlook].after(named(gauntlet.slice(0, slot)).map((card) => mission.squad.cards.tableOf(card)));
}

function gauntletValue(mission: Mission, position: Position, outlook: Outlook): number {
  const { squad } = mission;
  const { cleared, variable } = position;
  const card = currentChallenge(position);
  if (!card) return found(ahead(mission, position, cleared, outlook)[squad.placeOf(position)]);
  const next = ahead(mission, position, cleared + 1, outlook);
  if (variable) return squad.decide(position, squad.cards.variableOf(card, variable), next);
  return found(squad.face(cleared, squad.cards.tableOf(card), next)[squad.placeOf(position)]);
}

function missionValue(mission: Mission, position: Position, outlook: Outlook): number {
  const { phase, profile, hand } = position;
  if (phase.kind === "over") return worthOfEnd(position);
  if (phase.kind === "roll") {
    const values = FACES.map((die) => missionValue(mission, after(position, { type: "roll", die }), outlook));
    return values.reduce((sum, value) => sum + value) / FACES.length;
  }
  if (profile !== null) return mission.fight.value(position, profile);
  if (phase.kind === "arrange" && outlook === "open") return mission.drafts(named(hand)).best().value;
  return gauntletValue(mission, position, outlook);
}

function withoutSecrets(position: Position): Position {
  const gauntlet = position.gauntlet.map((card, slot) => (slot <= position.cleared ? card : null));
  return { ...position, hand: [], gauntlet };
}

/**
 * The operators' chance in a position that is over or has its target: of the mission, or in a second leg of the series.
 * Ask `isOpen` before asking for `open`.
 */
export function valueOf(position: Position, outlook: Outlook): number {
  if (winnerOf(position)) return worthOfEnd(position);
  const target = found(position.target ?? undefined);
  if (outlook === "blind" && position.gauntlet.length === 0) return ratingOf(position, target);
  const value = missionValue(
    missionOf(position, target),
    outlook === "open" ? position : withoutSecrets(position),
    outlook,
  );
  // Sixths do not add up exactly.
  return Math.min(1, Math.max(0, value));
}
