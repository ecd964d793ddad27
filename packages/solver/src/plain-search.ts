import {
  actorOf,
  choicesOf,
  FACES,
  GAUNTLET_LENGTH,
  isAlive,
  seriesResultAt,
  winnerOf,
  type Position,
  type Step,
} from "@hvt/rules";
import { remember } from "./lookup.ts";
import { after } from "./value.ts";

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

function chanceSteps({ phase, team }: Position): Step[] {
  if (phase.kind === "aim") return team.filter(isAlive).map(({ id }) => ({ type: "aim", operator: id }));
  return FACES.map((die) => (phase.kind === "roll" ? { type: "roll", die } : { type: "variable", number: die }));
}

function keyOf({ phase, team, gauntlet, cleared, variable, spent, hp, profile, turn, shots }: Position): string {
  if (cleared === GAUNTLET_LENGTH) {
    return [phase.kind, team.map(({ health, acted }) => [health, acted]), hp, profile, turn, shots].join();
  }
  const members = team.map(({ health, acted, deployed, heals }) => [health, acted, deployed, heals]);
  const seen = gauntlet.includes(null) ? gauntlet.slice(0, cleared).sort() : [];
  return [phase.kind, members, seen, gauntlet.slice(cleared), cleared, variable, spent.toSorted()].join();
}

/**
 * Expectiminimax over the rules alone, for tests to check the solver against. A card that the position hides is drawn
 * evenly when it is due. What it returns remembers positions, and so serves one match.
 */
export function bruteForce(): (position: Position) => number {
  const known = new Map<string, number>();
  function search(position: Position): number {
    const { phase, gauntlet, cleared } = position;
    if (phase.kind === "variable" && gauntlet[cleared] === null) {
      const unseen = position.deck.challenges.ids.filter((card) => !gauntlet.includes(card));
      return mean(unseen.map((card) => value({ ...position, gauntlet: gauntlet.with(cleared, card) })));
    }
    const actor = actorOf(position);
    const steps = actor === "hvt" || actor === "operators" ? choicesOf(position, actor) : chanceSteps(position);
    const values = steps.map((step) => value(after(position, step)));
    return actor === "chance" ? mean(values) : Math[actor === "hvt" ? "min" : "max"](...values);
  }
  function value(position: Position): number {
    if (winnerOf(position)) {
      const winner = position.firstLeg ? seriesResultAt(position)?.winner : winnerOf(position);
      return winner === null ? 0.5 : Number(winner === "operators");
    }
    return position.phase.kind === "roll" ? search(position) : remember(known, keyOf(position), () => search(position));
  }
  return value;
}
