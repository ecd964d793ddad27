import {
  chanceStep,
  GAUNTLET_LENGTH,
  HAND_SIZE,
  pick,
  winnerOf,
  type Deck,
  type Position,
  type Random,
} from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import type { BalanceCase } from "../balance.ts";
import type { Draft } from "../drafts.ts";
import { found } from "../lookup.ts";
import { missionOf } from "../mission.ts";
import { rateMovesAt, rateOperatorMoves } from "../moves.ts";
import { estimateTargets } from "../targets.ts";
import { after, named, TIE, valueOf, withoutRounding } from "../value.ts";
import { dealOn, standardDeals } from "./deals.ts";
import type { Sighting, StudiedDeal } from "./findings.ts";

/** A duel, since only there are targets and challenges picked. */
export type StudyCase = Omit<BalanceCase, "mode">;

const lowest = (rated: readonly { value: number }[]) => rated.reduce((least, { value }) => Math.min(least, value), 1);
const tiedWith = <Rated extends { value: number }>(rated: readonly Rated[], best: number) =>
  rated.filter(({ value }) => Math.abs(value - best) < TIE);

function targets(position: Position): Sighting[] {
  const rated = estimateTargets(position).map(({ card, blind }) => ({ card, value: blind }));
  const best = tiedWith(rated, lowest(rated));
  const average = rated.reduce((sum, { value }) => sum + value, 0) / rated.length;
  return rated.map((target) => ({
    id: target.card,
    picked: best.includes(target) ? 1 / best.length : 0,
    even: 1 / rated.length,
    effect: withoutRounding(target.value - average),
  }));
}

function challenges(hand: readonly string[], drafts: readonly Draft[], best: readonly Draft[]): Sighting[] {
  return hand.map((id) => ({
    id,
    picked: best.filter(({ cards }) => cards.includes(id)).length / best.length,
    even: GAUNTLET_LENGTH / HAND_SIZE,
    effect: withoutRounding(lowest(best) - lowest(drafts.filter(({ cards }) => !cards.includes(id)))),
  }));
}

/** Plays the gauntlet once, with the best moves on both sides, and sees who is sent in. */
function operators(drafted: Position, random: Random): Sighting[] {
  const sent: string[] = [];
  let position = drafted;
  while (!winnerOf(position) && position.cleared < GAUNTLET_LENGTH) {
    let step = chanceStep(position, random);
    if (!step) {
      const moves = position.phase.kind === "deploy" ? rateOperatorMoves(position, "open") : rateMovesAt(position);
      step = pick(tiedWith(moves, found(moves[0]).value), random).step;
    }
    if (step.type === "deploy") sent.push(step.operator);
    position = after(position, step);
  }
  return drafted.team.map(({ id }) => ({
    id,
    picked: sent.filter((each) => each === id).length / sent.length,
    even: 1 / drafted.team.length,
  }));
}

/** Solves a numbered deal, and says what each of its cards did. Generic operators are dealt too, so that all are seen. */
export function student(studied: StudyCase, seed: number): (deck: Deck, index: number) => StudiedDeal {
  const which = { ...studied, mode: "duel" } as const;
  const dealAt = standardDeals(which, seed, "all");
  return (deck, index) => {
    const deal = dealAt(index);
    const random = seededRandom(~deal.seed);
    const position = dealOn(deck, which, deal, { roster: "all" });
    const hand = named(position.hand);
    const drafts = missionOf(position, found(position.target ?? undefined))
      .drafts(hand)
      .all();
    const chance = lowest(drafts);
    const best = tiedWith(drafts, chance);
    const sightings = [
      ...targets(position),
      ...challenges(hand, drafts, best),
      ...operators(after(position, { type: "arrange", cards: pick(best, random).cards }), random),
    ];
    const asPrinted = position.deck.conditions
      ? valueOf(dealOn(deck, which, deal, { roster: "all", printed: true }), "open")
      : chance;
    const scenario = { id: found(position.scenario ?? undefined), effect: withoutRounding(chance - asPrinted) };
    return { chance, sightings: [...sightings, scenario] };
  };
}
