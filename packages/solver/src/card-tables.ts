import {
  byFace,
  deployRoll,
  FACES,
  healthAfter,
  variableGroups,
  type ChallengeId,
  type Deck,
  type Die,
  type Faces,
  type Health,
  type OperatorId,
  type Options,
} from "@hvt/rules";
import { found, remember } from "./lookup.ts";
import { HEALTHS } from "./team-state.ts";

/** The variables of one challenge that give this team the same rolls. */
export interface VariableTable {
  readonly signature: string;
  readonly numbers: readonly Die[];
  /** From `rowOf` on: the chances of ending Active, Wounded and KIA. */
  readonly chances: Float64Array;
}

/** The challenges that play alike against this team. */
export interface CardTable {
  readonly index: number;
  readonly count: number;
  readonly variables: readonly VariableTable[];
}

export interface CardTables {
  readonly tables: readonly CardTable[];
  tableOf(card: ChallengeId): CardTable;
  variableOf(card: ChallengeId, number: Die): VariableTable;
}

const LIVING = ["active", "wounded"] as const;

export function rowOf(slot: number, health: Health): number {
  return (slot * LIVING.length + HEALTHS.indexOf(health)) * HEALTHS.length;
}

function faceCounts(
  deck: Deck,
  options: Options,
  team: readonly OperatorId[],
  card: ChallengeId,
  number: Die,
): number[] {
  const counts = new Array<number>(team.length * LIVING.length * HEALTHS.length).fill(0);
  team.forEach((id, slot) => {
    for (const health of LIVING) {
      const { faces } = deployRoll(deck, options, { id, health }, card, number);
      for (const die of FACES) {
        const cell = rowOf(slot, health) + HEALTHS.indexOf(healthAfter(faces[die], health));
        counts[cell] = found(counts[cell]) + 1;
      }
    }
  });
  return counts;
}

function variableTables(deck: Deck, options: Options, team: readonly OperatorId[], card: ChallengeId): VariableTable[] {
  const tables = new Map<string, VariableTable & { numbers: Die[] }>();
  for (const group of variableGroups(deck, options, card)) {
    const counts = faceCounts(deck, options, team, card, group[0]);
    const signature = counts.join("");
    const chances = () => new Float64Array(counts.map((count) => count / FACES.length));
    remember(tables, signature, () => ({ signature, numbers: [], chances: chances() })).numbers.push(...group);
  }
  return [...tables.values()];
}

/** Compiles every challenge against this team. `chosen` says that the HVT player picks the variables. */
export function compileCards(deck: Deck, options: Options, team: readonly OperatorId[], chosen: boolean): CardTables {
  const byNumber = new Map<ChallengeId, Faces<VariableTable>>();
  const alike = new Map<string, { cards: ChallengeId[]; variables: VariableTable[] }>();
  for (const card of deck.challenges.ids) {
    const variables = variableTables(deck, options, team, card);
    byNumber.set(
      card,
      byFace((die) => found(variables.find(({ numbers }) => numbers.includes(die)))),
    );
    // How many faces show a variable matters only when a die picks it.
    const parts = variables.map(({ signature, numbers }) => (chosen ? signature : `${signature}x${numbers.length}`));
    remember(alike, parts.sort().join(), () => ({ cards: [], variables })).cards.push(card);
  }

  const byCard = new Map<ChallengeId, CardTable>();
  const tables = [...alike.values()].map(({ cards, variables }, index) => {
    const table = { index, count: cards.length, variables };
    for (const card of cards) byCard.set(card, table);
    return table;
  });
  return {
    tables,
    tableOf: (card) => found(byCard.get(card)),
    variableOf: (card, number) => found(byNumber.get(card))[number],
  };
}
