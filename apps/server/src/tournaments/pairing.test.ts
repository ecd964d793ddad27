import { tournamentShape, withStandings } from "@hvt/protocol";
import { seededRandom } from "@hvt/rules/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addBot, admit, checkIn, withdraw } from "./entrants.ts";
import { correct, createTournament } from "./organising.ts";
import { startRound, takeStock } from "./rounds.ts";
import { fieldOf, latestRound, mapTables } from "./tournament.ts";
import { sheetOf } from "./view.ts";

const RUNS = { seed: 14, numRuns: 100 };
const WIN = [0, 1].map((winner) => ({ result: "win", winner, decidedBy: "result" }));
const DRAW = { result: "draw", winner: null, decidedBy: null };
const NEITHER = { result: "neither", winner: null, decidedBy: "no-show" };

/** A tournament that is changed as the server changes it, with no store and no matches. */
class Evening {
  constructor(system, count, { seed = 1, ...settings } = {}) {
    let ids = 0;
    this.moment = { now: 0, random: seededRandom(seed), newId: () => `id${ids++}` };
    const order = tournamentShape.parse({ name: "Club night", system, ...settings });
    this.now = createTournament(order, { id: "t", code: "ABCDEF", organiserId: "olive", createdAt: 0 });
    for (let player = 0; player < count; player++) this.arrive();
  }

  change(decide) {
    this.now = takeStock(decide(this.now, this.moment), 0);
    return this;
  }

  arrive() {
    const player = `p${this.now.entrants.length}`;
    return this.change((now) => checkIn(now, { player, name: player, handle: null }));
  }

  pair() {
    return latestRound(this.change(startRound).now).map(({ seats }) => seats);
  }

  play(outcomeAt = () => [...WIN, ...WIN, DRAW, NEITHER][this.moment.random(6)], scores = null) {
    const end = (table) => (table.played ? table : { ...table, stage: "assessed", played: outcomeAt(table), scores });
    return this.change((now) => mapTables(now, end));
  }

  /** A latecomer, a drop or a readmission, or as often nothing. */
  stir() {
    const [what, index] = [this.moment.random(6), this.moment.random(this.now.entrants.length)];
    if (this.now.over) return;
    if (what === 0) this.arrive();
    if (what === 1 && fieldOf(this.now).length > 2) this.change((now) => withdraw(now, index, "dropped"));
    if (what === 2) this.change((now, moment) => admit(now, index, false, moment));
  }

  get history() {
    return this.now.rounds.flat().map(({ seats }) => keyOf(seats));
  }

  get answer() {
    return withStandings(sheetOf(this.now, 0));
  }
}

const keyOf = (pair) => pair.map(String).sort().join();
const seated = (pairs) => pairs.flat().filter((index) => index !== null);
const sorted = (numbers) => numbers.toSorted((one, other) => one - other);
const higherSeedWins = ({ seats }) => WIN[seats[0] < seats[1] ? 0 : 1];

function* everyPairing([first, ...rest]) {
  if (first === undefined) yield [];
  for (const other of rest)
    for (const more of everyPairing(rest.filter((each) => each !== other))) yield [[first, other], ...more];
}

/** The earlier meetings and earlier byes that these pairs repeat, as one number in which a meeting counts for more. */
function repeatsIn(pairs, history) {
  const times = (pair) => history.filter((key) => key === keyOf(pair)).length;
  return pairs.reduce((sum, pair) => sum + times(pair) * (pair.includes(null) ? 1 : 100), 0);
}

describe("Swiss", () => {
  test("everyone is paired once, with no more repeats or second byes than the best of all possible pairings", () => {
    const property = fc.property(fc.integer({ min: 2, max: 7 }), fc.nat(), (count, seed) => {
      const evening = new Evening("swiss", count, { seed, rounds: 8 });
      while (!evening.now.over) {
        const [field, history, pairs] = [fieldOf(evening.now), evening.history, evening.pair()];
        expect(sorted(seated(pairs))).toEqual(field);
        const possible = [...everyPairing(field.length % 2 ? [...field, null] : field)];
        expect(repeatsIn(pairs, history)).toBe(Math.min(...possible.map((each) => repeatsIn(each, history))));
        if (evening.play().now.entrants.length < 8) evening.stir();
      }
    });
    fc.assert(property, RUNS);
  });

  test.each([43, 83, 85, 255])("%i players go the most rounds there can be with no repeat or second bye", (count) => {
    const evening = new Evening("swiss", count, { rounds: 20 });
    while (!evening.now.over) {
      expect(sorted(seated(evening.pair()))).toEqual(fieldOf(evening.now));
      evening.play();
    }
    expect(new Set(evening.history).size).toBe((20 * (count + 1)) / 2);
  });

  test("equal points meet, so that the usual number of rounds leaves one of 256 unbeaten", () => {
    const evening = new Evening("swiss", 256);
    while (!evening.now.over) evening.change(startRound).play(higherSeedWins);
    const [first, second] = evening.answer.standings;
    expect([evening.now.rounds.length, first.player, first.points, second.points]).toEqual([8, "p0", 8, 7]);
  });

  test("the bye goes to the lowest, but not to a latecomer; and a bot sits out rather than cause one", () => {
    const evening = new Evening("swiss", 4, { rounds: 3 });
    const losers = evening.pair().map((pair) => Math.max(...pair));
    expect(losers).toContain(evening.play(higherSeedWins).arrive().pair().at(-1)[0]);
    evening.play().change((now, moment) => addBot(now, 2, false, moment));
    expect(evening.arrive().pair().flat().sort()).toEqual([0, 1, 2, 3, 4, 6]);
  });

  test("the 257th player is refused, until somebody leaves", () => {
    const evening = new Evening("swiss", 256);
    expect(() => evening.arrive()).toThrow("tournament-full");
    evening.change((now) => withdraw(now, 0, "left")).arrive();
    expect(() => evening.change((now, moment) => admit(now, 0, false, moment))).toThrow("tournament-full");
  });
});

describe("round robin", () => {
  test.each([2, 3, 4, 5, 8, 13])("%i players all meet once in the fewest rounds, with a bye each if odd", (count) => {
    const evening = new Evening("round-robin", count);
    const rounds = count % 2 ? count : count - 1;
    while (!evening.now.over) {
      expect(evening.answer.plannedRounds).toBe(rounds);
      expect(sorted(seated(evening.pair()))).toEqual(fieldOf(evening.now));
      evening.play();
    }
    expect(evening.now.rounds).toHaveLength(rounds);
    expect(new Set(evening.history).size).toBe(rounds * Math.ceil(count / 2));
  });

  test("through latecomers and drops, all who are in at the end have met, and nothing is repeated", () => {
    const property = fc.property(fc.integer({ min: 2, max: 9 }), fc.nat(), (count, seed) => {
      const evening = new Evening("round-robin", count, { seed });
      while (!evening.now.over) {
        const [field, players] = [fieldOf(evening.now), seated(evening.pair())];
        expect(players.length).toBeGreaterThan(1);
        expect(sorted(players)).toEqual(field.filter((index) => players.includes(index)));
        if (evening.play().now.rounds.length < 6) evening.stir();
      }
      const [field, { history }] = [fieldOf(evening.now), evening];
      expect(new Set(history).size).toBe(history.length);
      const owed = field.flatMap((one) => field.filter((other) => other > one).map((other) => keyOf([one, other])));
      expect(history).toEqual(expect.arrayContaining(owed));
    });
    fc.assert(property, RUNS);
  });
});

describe("knockout", () => {
  test("the top seeds have the byes, and meet last", () => {
    const evening = new Evening("knockout", 6);
    expect(evening.pair().map(String)).toEqual(["0,", "3,4", "1,", "2,5"]);
    expect(evening.play(higherSeedWins).pair().map(String)).toEqual(["0,3", "1,2"]);
    expect(evening.play(higherSeedWins).pair().map(String)).toEqual(["0,1"]);
    expect(evening.play(higherSeedWins).now.over).toBe(true);
  });

  test("just the winners go on, through draws and no-shows, and whoever is left comes first", () => {
    const property = fc.property(fc.integer({ min: 2, max: 40 }), fc.nat(), (count, seed) => {
      const evening = new Evening("knockout", count, { seed });
      let through = evening.now.entrants.map(({ player }) => player);
      while (!evening.now.over) {
        const round = evening.change(startRound).play().answer.rounds.at(-1);
        expect(seated(round.map(({ players }) => players)).sort()).toEqual(through.sort());
        through = round.flatMap(({ winner }) => winner ?? []);
      }
      expect(evening.now.rounds.length).toBeLessThanOrEqual(Math.ceil(Math.log2(count)));
      expect(through).toEqual(through.length > 0 ? [evening.answer.standings[0].player] : []);
    });
    fc.assert(property, RUNS);
  });

  test.each([
    [0.25, "p1", "accuracy"],
    [0.5, "p0", "seed"],
  ])("a draw waits for accuracy, and then goes to it or to the higher seed", (cost, winner, decidedBy) => {
    const evening = new Evening("knockout", 2).change(startRound);
    evening.change((now) => mapTables(now, (table) => ({ ...table, stage: "ended", played: DRAW })));
    expect(evening.answer).toMatchObject({ over: false, rounds: [[{ result: "playing" }]] });
    const scores = [0.5, cost].map((each) => ({ cost: each, stake: 1 }));
    evening.change((now) => mapTables(now, (table) => ({ ...table, stage: "assessed", scores })));
    expect(evening.answer).toMatchObject({ over: true, rounds: [[{ winner, decidedBy }]] });
  });

  test("a latecomer can take only a first-round bye, and only the latest round can be corrected", () => {
    const evening = new Evening("knockout", 3).change(startRound).arrive();
    evening.change((now, moment) => admit(now, 3, false, moment));
    expect(evening.answer.rounds[0][0]).toMatchObject({ players: ["p0", "p3"], result: "playing" });
    expect(() => evening.arrive()).toThrow("bracket-closed");
    const rule = (result) => evening.change((now) => correct(now, { round: 1, table: 1 }, result));
    evening.play(higherSeedWins);
    expect(() => rule("draw")).toThrow("knockout-draw");
    expect(rule("p3").pair()).toEqual([[3, 1]]);
    expect(() => rule("p0")).toThrow("bracket-moved-on");
  });

  test("a finalist who is dropped gives the other a walkover", () => {
    const evening = new Evening("knockout", 4).change(startRound).play(higherSeedWins);
    expect(evening.change((now) => withdraw(now, 0, "dropped")).pair()).toEqual([[1, null]]);
    expect(evening.answer).toMatchObject({ over: true, standings: { 0: { player: "p1" } } });
  });
});
