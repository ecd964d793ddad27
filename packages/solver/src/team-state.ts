import { HEALS_PER_MISSION, type Deck, type Health, type Member, type OperatorId } from "@hvt/rules";

/** Tables list the three healths in this order. */
export const HEALTHS = ["active", "wounded", "kia"] as const satisfies readonly Health[];

const MEMBER_STATES = HEALTHS.length * (HEALS_PER_MISSION + 1) * 2 * 2;

/** No roll tells two operators apart when they share an archetype and Init. */
export function kindOf(deck: Deck, id: OperatorId): string {
  const { archetype, init } = deck.operators.get(id);
  return `${archetype} ${String(init)}`;
}

function memberState({ health, deployed, heals, acted }: Member, challengesLeft: number): number {
  // A Medic tries once a challenge, so attempts that outnumber the challenges change nothing.
  const usable = health === "kia" ? 0 : Math.min(heals, challengesLeft - Number(acted));
  const waiting = usable > 0 && acted;
  return ((usable * HEALTHS.length + HEALTHS.indexOf(health)) * 2 + Number(deployed)) * 2 + Number(waiting);
}

/** One number for all the states of a team that play alike through the rest of the gauntlet. */
export type TeamKey = (team: readonly Member[], challengesLeft: number) => number;

export function teamKeyFor(deck: Deck, ids: readonly OperatorId[]): TeamKey {
  const kinds = ids.map((id) => kindOf(deck, id));
  const offsets = kinds.map((kind) => kinds.indexOf(kind) * MEMBER_STATES);
  const hasTwins = new Set(kinds).size < kinds.length;
  const base = ids.length * MEMBER_STATES;
  return (team, challengesLeft) => {
    const states = team.map((member, slot) => (offsets[slot] ?? 0) + memberState(member, challengesLeft));
    if (hasTwins) states.sort((a, b) => a - b);
    return states.reduce((key, state) => key * base + state, 0);
  };
}
