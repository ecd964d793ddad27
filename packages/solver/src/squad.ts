import { actorOf, enlist, type Member, type Position } from "@hvt/rules";
import { compileDeck, type CardTable, type Deck } from "./card-tables.ts";
import { solveOpenings } from "./induction.ts";
import { found } from "./lookup.ts";
import { buildCourse, type Course, type Stage } from "./stages.ts";

/** A team's gauntlet, compiled. It holds for every target. */
export class Squad {
  readonly team: readonly Member[];
  readonly deck: Deck;
  readonly course: Course;
  readonly #chosen: boolean;

  constructor(position: Position) {
    const ids = position.team.map(({ id }) => id);
    this.#chosen = actorOf({ ...position, phase: { kind: "variable" } }) === "hvt";
    this.team = ids.map(enlist);
    this.deck = compileDeck(position.options, ids, this.#chosen);
    this.course = buildCourse(position.options, this.team);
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
