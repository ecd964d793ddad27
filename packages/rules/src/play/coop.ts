import type { OperatorId } from "../deck/cards.ts";
import { isAlive, type Member } from "./member.ts";
import { levelOf, type Position } from "./position.ts";
import type { Step } from "./step.ts";

export const COOP_FEWEST_PLAYERS = 2;

/** Each player's operators, in seat order. */
export type Hands = readonly (readonly OperatorId[])[];

/** Never more players than operators. */
export function coopMostPlayers(position: Pick<Position, "deck" | "difficulty">): number {
  return levelOf(position).operators;
}

export function dealRound(team: readonly Member[], players: number): Hands {
  return Array.from({ length: players }, (_, seat) =>
    team.flatMap(({ id }, index) => (index % players === seat ? id : [])),
  );
}

function living(hand: readonly OperatorId[], team: readonly Member[]): OperatorId[] {
  return hand.filter((id) => team.some((member) => member.id === id && isAlive(member)));
}

function give(hands: Hands, operator: OperatorId, seat: number): Hands {
  return hands.map((hand, index) => (index === seat ? [...hand, operator] : hand.filter((id) => id !== operator)));
}

/** Nobody sits out: a player with no living operator takes one from a teammate who has two. */
export function shareOut(hands: Hands, team: readonly Member[]): Hands {
  const alive = hands.map((hand) => living(hand, team));
  const seat = alive.findIndex((hand) => hand.length === 0);
  const spare = alive
    .toSorted((a, b) => b.length - a.length)[0]
    ?.slice(1)
    .at(-1);
  return seat < 0 || !spare ? hands : shareOut(give(hands, spare, seat), team);
}

/** A leaver's living operators go, one at a time, to whoever of those who stay has the fewest. */
export function handOver(staying: Hands, orphans: readonly OperatorId[], team: readonly Member[]): Hands {
  return living(orphans, team).reduce((hands, operator) => {
    const counts = hands.map((hand) => living(hand, team).length);
    return give(hands, operator, counts.indexOf(Math.min(...counts)));
  }, staying);
}

/** The operator whose owner makes this move. A heal is the Medic's. */
export function actingOperator(step: Step): OperatorId | null {
  if (step.type === "heal") return step.medic;
  return step.type === "deploy" || step.type === "attack" || step.type === "recover" ? step.operator : null;
}

export interface Owner {
  readonly operators: readonly OperatorId[];
  readonly away: boolean;
}

/** Whether the player in this seat may make this move: with their own operator, or with an absent player's. */
export function mayCommand(owners: readonly Owner[], seat: number, step: Step): boolean {
  const operator = actingOperator(step);
  return owners.every(
    ({ operators, away }, index) => index === seat || away || !operator || !operators.includes(operator),
  );
}
