import type { Squad } from "./squad.ts";

// The standard deck is always solved exactly. Another deck may hold so many unlike cards that this would take minutes,
// so the work is counted beforehand. It is a count and not a timer, so that every machine gives the same answer.
// `npm run bench:decks` times the teams on either side of each limit.

/** The fourth challenge, where most of the work lies. */
const FOURTH = 3;
/** A die weighs all six variables, where a player's pick soon settles on one. */
const ROLLED_VARIABLES = 4;
/** Each limit is in steps, of which a core takes about 30 million a second. */
const NOTICEABLE = 15e6;
const MOST_FOR_ODDS = 80e6;
const MOST_FOR_TARGETS = 100e6;
const ONE_FIGHT = 1e6;
const MOST_DECISIONS_FOR_DRAFTS = 250_000;

function decisionsOf(squad: Squad): number {
  return squad.deck.file ? squad.spentSets.count(FOURTH) * squad.stage(FOURTH).program.length : 0;
}

/** Exact `blind` goes through the fourth challenge once for every three cards that could come before it. */
function stepsForOdds(squad: Squad): number {
  return (decisionsOf(squad) * squad.cards.tables.length ** 3 * (squad.chosen ? 1 : ROLLED_VARIABLES)) / 6;
}

export function hasSlowOdds(squad: Squad): boolean {
  return stepsForOdds(squad) > NOTICEABLE;
}

export function affordsOdds(squad: Squad): boolean {
  return affordsDrafts(squad) && stepsForOdds(squad) <= MOST_FOR_ODDS;
}

/** `fights` is how many of the targets on offer are unlike for this team. */
export function affordsTargets(squad: Squad, fights: number): boolean {
  return !squad.deck.file || (affordsOdds(squad) && fights * (stepsForOdds(squad) + ONE_FIGHT) <= MOST_FOR_TARGETS);
}

/** Only a team with several Medics, under `once`, can be too much. Its odds are then estimates too. */
export function affordsDrafts(squad: Squad): boolean {
  return decisionsOf(squad) <= MOST_DECISIONS_FOR_DRAFTS;
}
