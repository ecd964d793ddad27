import { choicesOf, FACES, GAUNTLET_LENGTH } from "@hvt/rules";
import { addScaled, solveOpenings } from "../../packages/solver/src/induction.ts";
import { missionOf } from "../../packages/solver/src/mission.ts";

// Straightforward backward induction over the solver's own stage tables, with none of its sharing: every card and
// each of its six variables is solved by itself, every arrangement from scratch, and every set of cards is stored.

function face({ squad }, slot, card, next) {
  const plays = FACES.map((die) => ({ variable: squad.cards.variableOf(card, die), next: 0, into: [0] }));
  return solveOpenings(squad.stage(slot), plays, true, next, squad.blank(slot));
}

export function untunedBestDraft(position) {
  const mission = missionOf(position, position.target);
  const valueOf = ({ cards }) =>
    cards.reduceRight((next, card, slot) => face(mission, slot, card, next), mission.finale)[0];
  return Math.min(...choicesOf(position, "hvt").map(valueOf));
}

export function untunedBlind(position) {
  const mission = missionOf(position, position.target);
  const bySet = new Map();
  function afterSeeing(seen) {
    if (seen.length === GAUNTLET_LENGTH) return mission.finale;
    const key = seen.toSorted().join();
    if (!bySet.has(key)) {
      const values = mission.squad.blank(seen.length);
      const unseen = position.deck.challenges.ids.filter((card) => !seen.includes(card));
      for (const card of unseen) {
        addScaled(values, face(mission, seen.length, card, afterSeeing([...seen, card])), 1 / unseen.length);
      }
      bySet.set(key, values);
    }
    return bySet.get(key);
  }
  const [first] = position.gauntlet;
  return face(mission, 0, first, afterSeeing([first]))[0];
}
