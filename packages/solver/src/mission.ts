import { GAUNTLET_LENGTH, meritsOf, type ChallengeId, type Deck, type Position, type TargetId } from "@hvt/rules";
import { affordsDrafts, affordsOdds } from "./budget.ts";
import { Drafts } from "./drafts.ts";
import { solveFight, targetSignature, type Fight } from "./fight.ts";
import { BlindForecast, EstimatedForecast, EVEN_DRAW, type Forecast } from "./forecast.ts";
import { hostileBelief } from "./hostile-draft.ts";
import { found, remember, rememberRecent } from "./lookup.ts";
import { Squad, withFreeNumbers } from "./squad.ts";

const TEAMS_KEPT = 8;
const ENDINGS_KEPT = 2 * GAUNTLET_LENGTH;

/** One team against one target, with whatever has been solved of it so far. */
export class Mission {
  readonly squad: Squad;
  readonly fight: Fight;
  /** The value of each state in which the team can leave the gauntlet. */
  readonly finale: Float64Array;
  readonly #position: Position;
  readonly #endings = new Map<string, Float64Array>();
  readonly #drafts = new Map<string, Drafts>();
  #estimate?: Forecast;
  #blind?: Forecast;
  #hostile?: Forecast;

  constructor(position: Position, squad: Squad, target: TargetId) {
    this.#position = position;
    this.squad = squad;
    this.fight = solveFight(position, squad.team, target);
    this.finale = new Float64Array(squad.course.finishers.map((team) => this.fight.opening(team)));
  }

  /** Exact, unless the deck makes that too costly. */
  get blind(): Forecast {
    return (this.#blind ??= affordsOdds(this.squad) ? new BlindForecast(this.squad, this.finale) : this.estimate);
  }

  get estimate(): Forecast {
    return (this.#estimate ??= new EstimatedForecast(this.squad, this.finale, EVEN_DRAW));
  }

  get hostile(): Forecast {
    return (this.#hostile ??= new EstimatedForecast(
      this.squad,
      this.finale,
      hostileBelief(this.#position, this.squad, this.finale),
    ));
  }

  drafts(hand: readonly ChallengeId[]): Drafts {
    return rememberRecent(this.#drafts, 1, hand.join(), () =>
      affordsDrafts(this.squad) ? new Drafts(this.squad, this.finale, hand) : this.#estimatedDrafts(hand),
    );
  }

  /** Ranked as if a number could be played twice, and then moved so that the best has its true value. */
  #estimatedDrafts(hand: readonly ChallengeId[]): Drafts {
    const drafts = new Drafts(withFreeNumbers(this.#position, this.squad), this.finale, hand);
    drafts.anchor((cards) => found(this.before(cards)[0]));
    return drafts;
  }

  /** The values of a stage's openings, when the gauntlet is known to end with these cards. */
  before(ending: readonly ChallengeId[]): Float64Array {
    const [card, ...rest] = ending;
    if (!card) return this.finale;
    return rememberRecent(this.#endings, ENDINGS_KEPT, ending.join(), () =>
      this.squad.face(GAUNTLET_LENGTH - ending.length, this.squad.cards.tableOf(card), this.before(rest)),
    );
  }
}

/** What is kept of one team. The maps are by target signature. */
interface Solved {
  readonly squad: Squad;
  readonly missions: Map<string, Mission>;
  readonly ratings: Map<string, number>;
  readonly estimates: Map<string, number>;
}

const MISSIONS_KEPT_PER_TEAM = 2;
const solvedTeams = new Map<string, Solved>();
const deckNumbers = new WeakMap<Deck, number>();
let decksSeen = 0;

/** Two decks may give one id to different cards, so nothing solved is shared between them. */
function numberOf(deck: Deck): number {
  const number = deckNumbers.get(deck) ?? decksSeen++;
  deckNumbers.set(deck, number);
  return number;
}

function solvedFor(position: Position): Solved {
  const { deck, mode, difficulty, options, team, firstLeg } = position;
  const toBeat = firstLeg ? meritsOf(firstLeg) : [];
  const key = [
    numberOf(deck),
    mode,
    difficulty,
    ...Object.values(options),
    ...team.map(({ id }) => id),
    ...toBeat,
  ].join();
  return rememberRecent(solvedTeams, TEAMS_KEPT, key, () => ({
    squad: new Squad(position),
    missions: new Map(),
    ratings: new Map(),
    estimates: new Map(),
  }));
}

export function squadOf(position: Position): Squad {
  return solvedFor(position).squad;
}

export function missionOf(position: Position, target: TargetId): Mission {
  const { squad, missions } = solvedFor(position);
  const signature = targetSignature(squad.deck, squad.team, target);
  return rememberRecent(missions, MISSIONS_KEPT_PER_TEAM, signature, () => new Mission(position, squad, target));
}

/** `blind` for this team against this target, before any card is seen. It outlives the mission's tables. */
export function ratingOf(position: Position, target: TargetId): number {
  const { squad, ratings } = solvedFor(position);
  // Only the target in play is worth a place in the cache.
  const mission = () =>
    target === position.target ? missionOf(position, target) : new Mission(position, squad, target);
  const solve = () => found(mission().blind.after([])[0]);
  return remember(ratings, targetSignature(squad.deck, squad.team, target), solve);
}

/** `ratingOf` by an estimate, which is quick for every team. */
export function estimateOf(position: Position, target: TargetId): number {
  const { squad, estimates } = solvedFor(position);
  const solve = () => found(new Mission(position, squad, target).estimate.after([])[0]);
  return remember(estimates, targetSignature(squad.deck, squad.team, target), solve);
}

export function forgetSolved(): void {
  solvedTeams.clear();
}
