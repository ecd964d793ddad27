import { actorOf, enlist, type Deck, type Member, type Position } from "@hvt/rules";
import { compileCards, type CardTable, type CardTables } from "./card-tables.ts";
import { solveOpenings } from "./induction.ts";
import { found } from "./lookup.ts";
import { buildCourse, type Course, type Stage } from "./stages.ts";

/** A team's gauntlet, compiled. It holds for every target. */
export class Squad {
  readonly team: readonly Member[];
  readonly deck: Deck;
  readonly cards: CardTables;
  readonly course: Course;
  readonly #chosen: boolean;

  constructor(position: Position) {
    const { deck, options } = position;
    const ids = position.team.map(({ id }) => id);
    this.#chosen = actorOf({ ...position, phase: { kind: "variable" } }) === "hvt";
    this.deck = deck;
    this.team = ids.map((id) => enlist(deck, id));
    this.cards = compileCards(deck, options, ids, this.#chosen);
    this.course = buildCourse(deck, options, this.team);
  }

  stage(cleared: number): Stage {
    return found(this.course.stages[cleared]);
  }

  /** A zero for each opening of a stage. */
  blank(cleared: number): Float64Array {
    return new Float64Array(this.stage(cleared).openings.length);
  }

  /** The values of a stage's openings with this card face up, given those of the next stage. */
  face(cleared: number, card: CardTable, next: Float64Array, into = this.blank(cleared)): Float64Array {
    return solveOpenings(this.stage(cleared), card, this.#chosen, next, into);
  }
}
