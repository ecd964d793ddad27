import * as fc from "fast-check";
import { expect, test } from "vitest";
import { canPair, pairUp } from "./pairing.ts";

const waiter = fc.record({ side: fc.constantFrom("operators", "hvt", "random"), browser: fc.constantFrom(..."abcde") });

test("nobody is in two pairs, every pair suits, the host came first, and no two who are left over would suit", () => {
  const holds = (sides) => {
    const waiters = sides.map((each, place) => ({ ...each, place }));
    const pairs = pairUp(waiters);
    const paired = pairs.flatMap(({ host, guest }) => [host, guest]);
    const left = waiters.filter((each) => !paired.includes(each));
    expect(new Set(paired).size).toBe(paired.length);
    expect(pairs.filter(({ host, guest }) => !canPair(host, guest) || host.place > guest.place)).toEqual([]);
    expect(left.filter((one) => left.some((other) => canPair(one, other)))).toEqual([]);
  };
  fc.assert(fc.property(fc.array(waiter, { maxLength: 30 }), holds), { seed: 1 });
});

test("the longest wait ends first", () => {
  const waiters = ["hvt", "hvt", "operators"].map((side, place) => ({ side, browser: String(place) }));
  expect(pairUp(waiters)).toEqual([{ host: waiters[0], guest: waiters[2] }]);
});
