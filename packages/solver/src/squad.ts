import { actorOf, enlist, FACES, levelOf, type Deck, type Member, type Position } from "@hvt/rules";
import { compileCards, type CardTable, type CardTables, type VariableTable } from "./card-tables.ts";
import { worthOfEnding } from "./ending.ts";
import { solveDecisions, solveOpenings, type Play } from "./induction.ts";
import { found, remember } from "./lookup.ts";
import { reachableAfter } from "./reachable.ts";
import { SeenSets } from "./seen-sets.ts";
import { SpentSets } from "./spent-sets.ts";
import { buildCourse, type Course, type Stage } from "./stages.ts";

/**
 * A team's gauntlet, compiled. It holds for every target.
 * The values of a stage are one array: a block for each set of spent numbers, and in it a value for each opening.
 */
export class Squad {
  readonly team: readonly Member[];
  readonly deck: Deck;
  readonly cards: CardTables;
  readonly course: Course;
  readonly spentSets: SpentSets;
  readonly chosen: boolean;
  /** The HVT player picks each variable, and spends no number on it. */
  readonly picksFreely: boolean;
  readonly #plays: readonly (readonly (readonly Play[])[])[];
  readonly #reachable: Uint8Array[] = [Uint8Array.of(1)];
  #seenSets?: SeenSets;

  constructor(position: Position) {
    const { deck, options } = position;
    const ids = position.team.map(({ id }) => id);
    const { hp } = levelOf(position);
    this.chosen = actorOf({ ...position, phase: { kind: "variable" } }) === "hvt";
    this.picksFreely = this.chosen && options.variables === "any";
    this.deck = deck;
    this.team = ids.map((id) => enlist(deck, id));
    this.cards = compileCards(deck, options, ids, this.chosen);
    this.spentSets = new SpentSets(options);
    const fallen = this.team.map((member): Member => ({ ...member, health: "kia" }));
    this.course = buildCourse(deck, options, this.team, (faced) =>
      worthOfEnding(position, { team: fallen, hp, cleared: faced - 1, turn: 0 }),
    );
    this.#plays = this.course.stages.map((_, slot) => this.#playsAt(slot));
  }

  #playsAt(slot: number): Play[][] {
    const { openings, exits } = this.stage(slot);
    const spendings = this.spentSets.spendings(slot);
    return this.cards.tables.map(({ variables, byNumber }) => {
      const plays = new Map<number, Play & { into: number[] }>();
      for (const { number, from, to } of spendings) {
        const variable = byNumber[number];
        const { into } = remember(plays, to * FACES.length + variables.indexOf(variable), () => ({
          variable,
          next: to * exits,
          into: [],
        }));
        if (!into.includes(from * openings.length)) into.push(from * openings.length);
      }
      return [...plays.values()];
    });
  }

  get seenSets(): SeenSets {
    return (this.#seenSets ??= new SeenSets(this.cards.tables));
  }

  stage(cleared: number): Stage {
    return found(this.course.stages[cleared]);
  }

  plays(cleared: number, card: CardTable): readonly Play[] {
    return found(this.#plays[cleared]?.[card.index]);
  }

  /** How many values a stage has. */
  size(cleared: number): number {
    return this.spentSets.count(cleared) * this.stage(cleared).openings.length;
  }

  /** A 1 for each value of a stage that some match can reach. */
  reachable(cleared: number): Uint8Array {
    return (this.#reachable[cleared] ??= reachableAfter(this, cleared - 1));
  }

  /** A zero for each value of a stage. */
  blank(cleared: number): Float64Array {
    return new Float64Array(this.size(cleared));
  }

  /** The values of a stage with this card face up, given those of the next stage. */
  face(cleared: number, card: CardTable, next: Float64Array, into = this.blank(cleared)): Float64Array {
    return solveOpenings(this.stage(cleared), this.plays(cleared, card), this.chosen, next, into);
  }

  /** This position's place among the values of its stage, with its variable still to come. */
  placeOf({ cleared, spent, team }: Position): number {
    const stage = this.stage(cleared);
    return this.spentSets.indexOf(cleared, spent) * stage.openings.length + stage.openingOf(team);
  }

  /** The value of a position whose variable has been played, given the values of the next stage. */
  decide({ cleared, spent, team }: Position, variable: VariableTable, next: Float64Array): number {
    const stage = this.stage(cleared);
    const block = this.spentSets.indexOf(cleared + 1, spent) * stage.exits;
    return found(solveDecisions(stage, variable, next, block)[stage.decisionOf(team)]);
  }
}

/** The same team, as if a number could be played twice. It is many times quicker to solve. */
export function withFreeNumbers(position: Position, squad: Squad): Squad {
  const { options } = position;
  return options.variables === "any" ? squad : new Squad({ ...position, options: { ...options, variables: "any" } });
}
