import { TOURNAMENT } from "@hvt/protocol";
import type { Random } from "@hvt/rules";
import { cheapestPairs, meetingsIn } from "./matching.ts";
import { standingsIn } from "./sheet.ts";
import { fieldOf, type Pair, type Tournament } from "./tournament.ts";

/**
 * A large field is paired in slices of the standings, since the work grows with the cube of the players. In a slice
 * this big, everyone has yet to meet at least half of the others, so it can be paired with no repeat (Dirac's theorem).
 */
const SMALLEST_SLICE = 2 * TOURNAMENT.mostSwissRounds + 2;

// Each of these costs more than all of those below it can add up to.
const REPEAT = 6_000_000;
const SECOND_BYE = 250_000;
const BYE_PER_HALF_POINT = 5000;
/** A gap costs the square of its half points, up to this many. */
const WIDEST_GAP = 10;
/** Among players on the same points, the order is drawn by lot. */
const LOTS = 2 ** 24;

/** A bot is there to fill an odd seat, so it sits out a round in which it would make one. */
export function swissField(tournament: Tournament): number[] {
  const field = fieldOf(tournament);
  const spare = field.length % 2 === 1 ? field.findLast((index) => tournament.entrants[index]?.bot) : undefined;
  return field.filter((index) => index !== spare);
}

export function swissRounds(tournament: Tournament): number {
  const enough = Math.ceil(Math.log2(Math.max(2, fieldOf(tournament).length)));
  return Math.max(tournament.rounds.length, tournament.swissRounds ?? enough);
}

function slicesOf<Item>(ranked: readonly Item[]): Item[][] {
  const count = Math.max(1, Math.floor(ranked.length / SMALLEST_SLICE));
  const edge = (slice: number) => 2 * Math.round((slice * ranked.length) / count / 2);
  return Array.from({ length: count }, (_, slice) => ranked.slice(edge(slice), edge(slice + 1)));
}

/** The leaders' table comes first, and the bye last. */
export function pairSwiss(tournament: Tournament, random: Random): Pair[] {
  const halves = new Map(standingsIn(tournament).map(({ seed, points }) => [seed - 1, 2 * points]));
  const halvesOf = (index: number) => halves.get(index) ?? 0;
  const met = meetingsIn(tournament.rounds);
  const hasPlayed = new Set(tournament.rounds.flat().flatMap(({ seats }) => seats));

  function cost(one: number | null, other: number | null): number | null {
    if (one === null) return null;
    if (other !== null) return REPEAT * met(one, other) + Math.min(WIDEST_GAP, halvesOf(one) - halvesOf(other)) ** 2;
    // A latecomer has come to play, and so is the last to be given a bye.
    const standing = hasPlayed.has(one) ? halvesOf(one) : 2 * TOURNAMENT.mostSwissRounds;
    return SECOND_BYE * met(one, null) + BYE_PER_HALF_POINT * standing;
  }

  const ranked = swissField(tournament)
    .map((index) => ({ index, lot: random(LOTS) }))
    .sort((one, other) => halvesOf(other.index) - halvesOf(one.index) || one.lot - other.lot)
    .map(({ index }) => index);
  const pairs = slicesOf(ranked.length % 2 === 1 ? [...ranked, null] : ranked)
    .flatMap((slice) => cheapestPairs(slice, cost))
    .flatMap(([one, other]): Pair[] => (one === null ? [] : [[one, other]]));
  return pairs.sort((one, other) => Number(one[1] === null) - Number(other[1] === null));
}
