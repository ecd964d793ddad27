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
import { bestDraft } from "./drafts.ts";
import { solveDecisions } from "./induction.ts";
import { found } from "./lookup.ts";
import { missionOf, ratingOf, type Mission } from "./mission.ts";

/** What the operators take the face-down cards to be: known, an even draw, or the draft of a hostile player. */
export type Outlook = "open" | "blind" | "hostile";

/** Values closer than this differ by rounding alone. */
export const TIE = 1e-12;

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

/** The values of the openings of the stage in this slot, before its card is turned up. */
function ahead(mission: Mission, { gauntlet }: Position, slot: number, outlook: Outlook): Float64Array {
  if (outlook === "open") return mission.before(named(gauntlet.slice(slot)));
  return mission[outlook].after(named(gauntlet.slice(0, slot)).map((card) => mission.squad.cards.tableOf(card)));
}

function gauntletValue(mission: Mission, position: Position, outlook: Outlook): number {
  const { squad } = mission;
  const { cleared, team, variable } = position;
  const stage = squad.stage(cleared);
  const card = currentChallenge(position);
  if (!card) return found(ahead(mission, position, cleared, outlook)[stage.openingOf(team)]);
  const next = ahead(mission, position, cleared + 1, outlook);
  return found(
    variable
      ? solveDecisions(stage, squad.cards.variableOf(card, variable), next)[stage.decisionOf(team)]
      : squad.face(cleared, squad.cards.tableOf(card), next)[stage.openingOf(team)],
  );
}

function missionValue(mission: Mission, position: Position, outlook: Outlook): number {
  const { phase, profile, hand } = position;
  if (phase.kind === "over") return Number(phase.winner === "operators");
  if (phase.kind === "roll") {
    const values = FACES.map((die) => missionValue(mission, after(position, { type: "roll", die }), outlook));
    return values.reduce((sum, value) => sum + value) / FACES.length;
  }
  if (profile !== null) return mission.fight.value(position, profile);
  if (phase.kind === "arrange" && outlook === "open")
    return bestDraft(mission.squad, mission.finale, named(hand)).value;
  return gauntletValue(mission, position, outlook);
}

function withoutSecrets(position: Position): Position {
  const gauntlet = position.gauntlet.map((card, slot) => (slot <= position.cleared ? card : null));
  return { ...position, hand: [], gauntlet };
}

/** The operators' chance in a position that is over or has its target. Ask `isOpen` before asking for `open`. */
export function valueOf(position: Position, outlook: Outlook): number {
  const winner = winnerOf(position);
  if (winner) return Number(winner === "operators");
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
