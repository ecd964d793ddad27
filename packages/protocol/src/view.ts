import {
  drawSize,
  GAUNTLET_LENGTH,
  onDeck,
  type ChallengeId,
  type DeckFile,
  type Difficulty,
  type MatchRecord,
  type Mode,
  type OperatorId,
  type Options,
  type Side,
  type Step,
  type Viewer,
} from "@hvt/rules";
import {
  USUAL_SEAT,
  type CasterState,
  type Extras,
  type Occasion,
  type SeatExtras,
  type SeriesPlace,
} from "./extras.ts";
import type { DaysPerMove } from "./slow.ts";
import type { MatchState, StepState } from "./state.ts";

export interface SeatView extends SeatExtras {
  readonly side: Side;
  readonly name: string;
  readonly connected: boolean;
  /** Earlier matches or series won in this run of rematches. */
  readonly wins: number;
  readonly wantsRematch: boolean;
  /** A bot's strength, or 0. */
  readonly bot: number;
  readonly acceptsText: boolean;
  readonly operators: readonly OperatorId[];
  readonly left: boolean;
  readonly away: boolean;
  /** An operator's id, or empty. */
  readonly suggests: string;
}

/** In milliseconds, as of the moment that the view arrived. */
export type ClockView = Readonly<Record<Side | "untilDeadline", number>>;

/** All that one connection knows about a match. */
export interface MatchView {
  /** Redacted for this viewer. It has no steps while the match is a lobby. */
  readonly record: MatchRecord;
  readonly viewer: Viewer;
  readonly seats: readonly SeatView[];
  /** This connection's index in `seats`; `null` for a spectator. */
  readonly seat: number | null;
  readonly code: string | null;
  readonly spectators: boolean;
  readonly strangers: boolean;
  readonly watching: number;
  readonly clock: ClockView | null;
  /** The clock stands still, because the players have not yet been connected at the same time. */
  readonly clockWaits: boolean;
  /** Both are `null` outside a slow game. */
  readonly daysPerMove: DaysPerMove | null;
  /** The milliseconds that the side to move has left, as of the moment that the view arrived. */
  readonly untilDeadline: number | null;
  /** The solver's hints and suggestions are allowed. */
  readonly aids: boolean;
  /** It is played for rating. Each seat says whether it counts for that seat. */
  readonly rated: boolean;
  readonly caster?: CasterState;
  readonly series: SeriesPlace | null;
  readonly partOf?: Occasion;
  /** Between the legs: the milliseconds until the second is dealt anyway, as of the moment that the view arrived. */
  readonly untilSecondLeg: number | null;
  /** At a tournament's table: the milliseconds until whoever has not come loses, as of the same moment. */
  readonly untilNoShow?: number;
  /** The rematch, or after a first leg the second. */
  readonly next: string | null;
  readonly nextCommitment: string | null;
}

/** A seat as plain data, with the types that the server is known to write. */
type SeatSnapshot = Omit<SeatView, keyof SeatExtras> & {
  mine?: boolean;
  code?: string;
  hand?: ChallengeId[];
  order?: ChallengeId[];
};

/** A step never changes once it is written, so it is read once, and not again after every patch. */
const readSteps = new WeakMap<StepState, Step>();

function readStep(state: StepState): Step {
  let step = readSteps.get(state);
  if (!step) readSteps.set(state, (step = state.toJSON() as Step));
  return step;
}

/** Puts the room's state back together as the redacted record that it was written from. A deck comes with the seat reservation. */
export function readState(state: MatchState, extras: Extras = {}, deck?: DeckFile): MatchView {
  const { pickedTeam, spectators, strangers, watching } = state;
  const { clockWaits = false, aids = true, series = null, untilSecondLeg = null, carried, firstLeg } = extras;
  const mode = state.mode as Mode;
  const difficulty = state.difficulty as Difficulty;
  const options = state.options.toJSON() as Partial<Options>;
  const revealed = state.revealed.toJSON() as ChallengeId[];
  const openedHand = state.openedHand.toJSON() as ChallengeId[];
  const seats = (state.seats.toJSON() as SeatSnapshot[]).map((seat, index) => ({
    ...USUAL_SEAT,
    ...seat,
    ...extras.seats?.[index],
  }));
  const mine = seats.find((seat) => seat.mine);

  const row = (length: number, open: ChallengeId[], secret: ChallengeId[] = []) =>
    Array.from({ length }, (_, index) => open[index] ?? secret[index] ?? null);
  const gauntlet = row(GAUNTLET_LENGTH, revealed, mine?.order);
  const drawn = mode === "duel" ? row(drawSize(mode), openedHand, mine?.hand) : gauntlet;
  const steps = state.steps.map((each): Step => {
    const step = readStep(each);
    if (step.type === "draw") return { type: "draw", cards: drawn };
    return step.type === "arrange" ? { type: "arrange", cards: gauntlet } : step;
  });

  const players = seats.map(({ side, name, bot }) => ({ side, name, ...(bot > 0 && { bot }) }));
  return {
    record: {
      ...onDeck(deck),
      mode,
      difficulty,
      options,
      players,
      ...(pickedTeam && { pickedTeam }),
      ...(carried && { carried }),
      ...(extras.delegated && { delegated: extras.delegated }),
      ...(firstLeg && { firstLeg }),
      steps,
      ...(extras.void && { void: true }),
    },
    viewer: mine?.side ?? "spectator",
    seats,
    seat: mine ? seats.indexOf(mine) : null,
    code: mine?.code || null,
    spectators,
    strangers,
    watching,
    clock: state.clock?.toJSON() ?? null,
    clockWaits,
    daysPerMove: extras.daysPerMove ?? null,
    untilDeadline: extras.untilDeadline ?? null,
    aids,
    rated: extras.rated ?? false,
    ...(extras.caster && { caster: extras.caster }),
    series,
    ...(extras.partOf && { partOf: extras.partOf }),
    untilSecondLeg,
    ...(extras.untilNoShow !== undefined && { untilNoShow: extras.untilNoShow }),
    next: state.next || null,
    nextCommitment: state.nextCommitment || null,
  };
}
