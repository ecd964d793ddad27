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
  /** The same, as numbers of faces. */
  readonly faces: Uint8Array;
}

/** The challenges that play alike against this team. */
export interface CardTable {
  readonly index: number;
  readonly count: number;
  readonly first: ChallengeId;
  readonly variables: readonly VariableTable[];
  /** Of the first of these challenges. Under `once` it is the same for them all. */
  readonly byNumber: Faces<VariableTable>;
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
    remember(tables, signature, () => ({
      signature,
      numbers: [],
      chances: chances(),
      faces: new Uint8Array(counts),
    })).numbers.push(...group);
  }
  return [...tables.values()];
}

/** Equal for two challenges that play alike. Which face shows a variable matters under `once`; how many do, to a die. */
function cardSignature(byNumber: Faces<VariableTable>, options: Options, chosen: boolean): string {
  const signatures = FACES.map((die) => byNumber[die].signature);
  if (options.variables === "once") return signatures.join();
  return (chosen ? [...new Set(signatures)] : signatures).sort().join();
}

/** Compiles every challenge against this team. `chosen` says that the HVT player picks the variables. */
export function compileCards(deck: Deck, options: Options, team: readonly OperatorId[], chosen: boolean): CardTables {
  const alike = new Map<string, CardTable & { count: number }>();
  const byCard = new Map<ChallengeId, { table: CardTable; byNumber: Faces<VariableTable> }>();
  for (const card of deck.challenges.ids) {
    const variables = variableTables(deck, options, team, card);
    const byNumber = byFace((die) => found(variables.find(({ numbers }) => numbers.includes(die))));
    const signature = cardSignature(byNumber, options, chosen);
    const table = remember(alike, signature, () => ({ index: alike.size, count: 0, first: card, variables, byNumber }));
    table.count++;
    byCard.set(card, { table, byNumber });
  }
  return {
    tables: [...alike.values()],
    tableOf: (card) => found(byCard.get(card)).table,
    variableOf: (card, number) => found(byCard.get(card)).byNumber[number],
  };
}
