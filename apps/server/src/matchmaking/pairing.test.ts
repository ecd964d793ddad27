import * as fc from "fast-check";
import { expect, test } from "vitest";
import { canPair, pairUp } from "./pairing.ts";

const waiter = fc.record({
  side: fc.constantFrom("operators", "hvt", "random"),
  browser: fc.constantFrom(..."abcde"),
  legs: fc.constantFrom(1, 2),
  rating: fc.option(fc.integer({ min: 1000, max: 2000 })),
  created_at: fc.constant(0),
});

const seekers = (ratings, more = {}) =>
  ratings.map((rating, place) => ({ side: "random", browser: String(place), legs: 2, created_at: 0, rating, ...more }));
const ratingsPaired = (waiters, now) => pairUp(waiters, now).map(({ host, guest }) => [host.rating, guest.rating]);

test("nobody is in two pairs, every pair suits, the host came first, and after two seconds no two who are left would suit", async () => {
  const holds = (sides) => {
    const waiters = sides.map((each, place) => ({ ...each, place }));
    const pairs = pairUp(waiters, 2000);
    const paired = pairs.flatMap(({ host, guest }) => [host, guest]);
    const left = waiters.filter((each) => !paired.includes(each));
    expect(new Set(paired).size).toBe(paired.length);
    expect(pairs.filter(({ host, guest }) => !canPair(host, guest) || host.place > guest.place)).toEqual([]);
    expect(left.filter((one) => left.some((other) => canPair(one, other)))).toEqual([]);
  };
  await fc.assert(fc.property(fc.array(waiter, { maxLength: 30 }), holds), { seed: 1 });
});

test("the longest wait ends first", () => {
  const waiters = ["hvt", "hvt", "operators"].map((side, place) => ({ side, browser: String(place), created_at: 0 }));
  expect(pairUp(waiters, 0)).toEqual([{ host: waiters[0], guest: waiters[2] }]);
});

test("the nearest rating is preferred to an earlier arrival, however long the wait", () => {
  for (const now of [0, 60_000])
    expect(ratingsPaired(seekers([1900, 1200, 1800, 1300, 1870]), now)).toEqual([
      [1900, 1870],
      [1200, 1300],
    ]);
});

test("the gap widens, until after two seconds the best meets the worst", () => {
  const pairsAt = (ratings) => [0, 1000, 2000].map((now) => pairUp(seekers(ratings), now).length);
  expect(pairsAt([1500, 1650])).toEqual([1, 1, 1]);
  expect(pairsAt([1900, null])).toEqual([0, 1, 1]);
  expect(pairsAt([1000, 2000])).toEqual([0, 0, 1]);
});

test("a single match is not rated, so ratings do not hold it up", () => {
  expect(ratingsPaired(seekers([1000, 2000, 1000], { legs: 1 }), 0)).toEqual([[1000, 2000]]);
});

test("a block outweighs a near rating", () => {
  const waiters = seekers([1900, 1900, 1200]).map((each, place) => ({ ...each, player_id: `player${place}` }));
  waiters[1].shuns = "player0";
  expect(ratingsPaired(waiters, 2000)).toEqual([[1900, 1200]]);
});

test("each waiter of a crowd is compared with only a few others", () => {
  const ratings = Array.from({ length: 2000 }, (_, place) => 1000 + ((place * 37) % 1000));
  for (const side of ["random", "hvt"]) {
    let looks = 0;
    const counted = (each) => Object.defineProperty(each, "player_id", { get: () => void looks++ });
    expect(pairUp(seekers(ratings, { side }).map(counted), 2000)).toHaveLength(side === "hvt" ? 0 : 1000);
    expect(looks).toBeLessThan(10 * ratings.length);
  }
});
