import { levelOf, rosterOf, type Deck, type Pile, type Position } from "@hvt/rules";

const WALKTHROUGH_TEAM = ["cass-murtagh", "dario-vasquez", "amara-diallo"];

function orFirst(pile: Pile<unknown>, id: string): string {
  return pile.has(id) ? id : (pile.ids[0] ?? id);
}

function teamAt(position: Position): readonly string[] {
  const { deck, team, options } = position;
  return team.length > 0 ? team.map(({ id }) => id) : rosterOf(deck, options).slice(0, levelOf(position).operators);
}

/** The cards that the examples open with: at a table, its own team and target. */
export function exampleCards(deck: Deck, position?: Position) {
  const team = position ? teamAt(position) : WALKTHROUGH_TEAM.map((id) => orFirst(deck.operators, id));
  return {
    team,
    operator: orFirst(deck.operators, team[0] ?? ""),
    target: position?.target ?? orFirst(deck.targets, "gregor-vanchev"),
    challenge: orFirst(deck.challenges, "ambush"),
  };
}
