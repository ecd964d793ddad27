import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  actorOf,
  apply,
  chanceStep,
  choicesOf,
  cut,
  DIFFICULTY_IDS,
  eventsOf,
  fold,
  OPTION_VALUES,
  parseRecord,
  redact,
  STANDARD_DECK,
  startingPosition,
  winnerOf,
  writtenOptions,
} from "./index.ts";
import { randomMatch, randomStep, seededRandom } from "./testing.ts";

const settings = fc.record({
  mode: fc.constantFrom("solo", "duel"),
  difficulty: fc.constantFrom(...DIFFICULTY_IDS),
  options: fc
    .record(
      Object.fromEntries(Object.entries(OPTION_VALUES).map(([name, values]) => [name, fc.constantFrom(...values)])),
    )
    .map(writtenOptions),
});
const matches = fc.tuple(settings, fc.integer()).map(([chosen, seed]) => randomMatch(chosen, seededRandom(seed)));
const check = (property, numRuns = 300) => fc.assert(property, { seed: 2060, numRuns });
const events = (record) => fold(record).moments.flatMap((moment) => eventsOf(record, moment));
const prefixes = (record) => record.steps.map((_, index) => cut(record, index + 1));

// Set-up 5, five challenges of 3 steps, 4 heals, the profile, three turns of 4 actions and a shot.
const LONGEST_MATCH = 5 + 5 * 3 + 4 * 2 + 1 + 3 * (4 * 2 + 2);

test("every match ends, and whoever is next always has a legal step", async () => {
  await check(
    fc.property(settings, fc.integer(), (chosen, seed) => {
      const random = seededRandom(seed);
      let position = startingPosition(chosen);
      for (let steps = 0; actorOf(position) !== null; steps++) {
        expect(steps).toBeLessThan(LONGEST_MATCH);
        const next = apply(position, randomStep(position, random));
        expect(next).toMatchObject({ ok: true });
        position = next.value;
      }
      expect(winnerOf(position)).not.toBeNull();
      expect([choicesOf(position, "hvt"), choicesOf(position, "operators"), chanceStep(position, random)]).toEqual([
        [],
        [],
        null,
      ]);
    }),
    2000,
  );
});

test("reloading after any step changes nothing", async () => {
  await check(
    fc.property(settings, fc.integer(), (chosen, seed) => {
      const straight = randomMatch(chosen, seededRandom(seed));
      const random = seededRandom(seed);
      let saved = JSON.stringify(cut(straight, 0));
      for (const { before } of fold(straight).moments) {
        const record = parseRecord(JSON.parse(saved)).value;
        const { position } = fold(record);
        expect(position).toEqual(before);
        saved = JSON.stringify({ ...record, steps: [...record.steps, randomStep(position, random)] });
      }
      expect(JSON.parse(saved)).toEqual(straight);
    }),
  );
});

describe("redaction", () => {
  test("a redacted record folds to the same public position as the full one", async () => {
    const publicPart = (position) => ({
      ...position,
      hand: position.hand.length,
      gauntlet: position.gauntlet.map((card, index) => (index <= position.cleared ? card : null)),
    });
    await check(
      fc.property(matches, fc.constantFrom("operators", "spectator", "hvt"), (match, viewer) => {
        for (const record of prefixes(match)) {
          expect(publicPart(fold(redact(record, viewer)).position)).toEqual(publicPart(fold(record).position));
        }
      }),
    );
  });

  test("a running match names no card but those that have turned up", async () => {
    await check(
      fc.property(matches, fc.constantFrom("operators", "spectator"), (match, viewer) => {
        for (const record of prefixes(match).slice(0, -1)) {
          const { gauntlet, cleared } = fold(record).position;
          const view = JSON.stringify(redact(record, viewer));
          const named = STANDARD_DECK.challenges.ids.filter((id) => view.includes(`"${id}"`));
          expect(named.toSorted()).toEqual(gauntlet.slice(0, cleared + 1).toSorted());
        }
      }),
    );
  });

  test("the events are the same from the full record as from a view", async () => {
    await check(
      fc.property(matches, (match) => {
        for (const record of prefixes(match)) {
          expect(events(redact(record, "spectator"))).toEqual(events(record));
        }
      }),
      50,
    );
  });

  test("the HVT player sees everything, and so does everyone once it is over", async () => {
    await check(
      fc.property(matches, (match) => {
        expect(redact(match, "spectator")).toEqual(match);
        if (match.mode === "duel") for (const record of prefixes(match)) expect(redact(record, "hvt")).toEqual(record);
      }),
      100,
    );
  });

  test("the proof is held back until the match is over", () => {
    const match = { ...randomMatch({ mode: "duel", difficulty: "easy" }, seededRandom(1)), proof: { secret: "beef" } };
    expect(prefixes(match).map((record) => "proof" in redact(record, "hvt"))).toEqual([
      ...Array(match.steps.length - 1).fill(false),
      true,
    ]);
  });

  test("a field that it does not know is left behind", () => {
    const match = randomMatch({ mode: "duel", difficulty: "easy" }, seededRandom(1));
    expect(redact({ ...match, secret: "beef" }, "hvt")).not.toHaveProperty("secret");
  });
});
