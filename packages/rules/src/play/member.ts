import type { OperatorId } from "../deck/cards.ts";
import type { Deck } from "../deck/deck.ts";
import type { NamedCard, OperatorFault, RuleReason } from "../reasons.ts";

export type Health = "active" | "wounded" | "kia";

export const HEALS_PER_MISSION = 2;

/** An operator on this mission. */
export interface Member {
  readonly id: OperatorId;
  readonly health: Health;
  /** Has faced a challenge. */
  readonly deployed: boolean;
  /** Heal attempts left; 0 for anyone but a Medic. */
  readonly heals: number;
  /** Has tried a heal on this challenge, or has acted in this turn of the confrontation. */
  readonly acted: boolean;
}

export function isMedic(deck: Deck, id: OperatorId): boolean {
  return deck.operators.get(id).archetype === "medic";
}

export function enlist(deck: Deck, id: OperatorId): Member {
  return { id, health: "active", deployed: false, heals: isMedic(deck, id) ? HEALS_PER_MISSION : 0, acted: false };
}

export function isAlive(member: Member): boolean {
  return member.health !== "kia";
}

export function callsign(deck: Deck, id: OperatorId): string {
  return deck.operators.get(id).callsign;
}

/** A wound drops a number one tier: 2 to 4, 4 to 5, 5 to 6. */
export function afterWound(needs: number, health: Health): number {
  if (health === "active") return needs;
  return needs === 2 ? 4 : needs + 1;
}

/** One step down: Active to Wounded, Wounded to KIA. */
export function harm(health: Health): "wound" | "kia" {
  return health === "active" ? "wound" : "kia";
}

export function called(deck: Deck, { id }: Member): NamedCard {
  return { id, name: callsign(deck, id) };
}

/** A refusal that is about this operator. */
export function blame(deck: Deck, kind: OperatorFault, member: Member): RuleReason {
  return { kind, values: called(deck, member) };
}
