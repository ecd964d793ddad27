import {
  actorOf,
  apply,
  chanceStep,
  cut,
  orThrow,
  pick,
  PRESETS,
  RECORD_FORMAT,
  redact,
  setUpSteps,
  standingOf,
  startingPosition,
  stepsForSecondLeg,
  winnerOf,
  type MatchRecord,
  type Position,
  type Random,
} from "@hvt/rules";
import { quickMove } from "../quick-move.ts";

export interface Turn {
  /** The match so far, as the side to move sees it. */
  readonly view: MatchRecord;
  readonly position: Position;
}

/** Plays on from a record's steps by rule of thumb, so that the positions are ones that people reach. */
function playOut(opening: MatchRecord, random: Random) {
  const steps = [...opening.steps];
  const turns: Turn[] = [];
  let position = steps.reduce((now, step) => orThrow(apply(now, step)), startingPosition(opening));
  while (!winnerOf(position)) {
    let step = chanceStep(position, random);
    if (!step) {
      const view = redact({ ...opening, steps }, actorOf(position) === "hvt" ? "hvt" : "operators", position);
      turns.push({ view, position });
      step = quickMove(view, random);
    }
    steps.push(step);
    position = orThrow(apply(position, step));
  }
  return { turns, record: { ...opening, steps }, end: position };
}

const CONTESTS = [
  { difficulty: "medium", preset: "standard", leg: 1 },
  { difficulty: "easy", preset: "standard", leg: 1 },
  { difficulty: "medium", preset: "versus", leg: 1 },
  { difficulty: "medium", preset: "versus", leg: 2 },
] as const;

/** The solver's tables for a deal cost far more than a game does, so each deal is played with several sets of dice. */
const GAMES_A_DEAL = 10;

/** Every decision of some duels that share one deal. */
export function turnsOfDeal(random: Random): Turn[] {
  const { difficulty, preset, leg } = pick(CONTESTS, random);
  const settings = { format: RECORD_FORMAT, mode: "duel", difficulty, options: PRESETS[preset], steps: [] } as const;
  const first = playOut(settings, random);
  const { record } =
    leg === 1
      ? first
      : playOut({ ...settings, firstLeg: standingOf(first.end), steps: stepsForSecondLeg(first.record) }, random);
  const deal = cut(record, setUpSteps(first.end).length);
  return Array.from({ length: GAMES_A_DEAL }).flatMap(() => playOut(deal, random).turns);
}
