import * as fc from "fast-check";
import { expect } from "vitest";
import { call, DUEL } from "./table.ts";

/** The same inputs on every run. FUZZ_SEED and FUZZ_SCALE look further. */
export const runs = (count) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: count * Number(process.env.FUZZ_SCALE ?? 1),
});

export const SENTENCE = /^\S.*\.$/s;

const awkward = fc.constantFrom(
  "",
  "\0",
  "a\0b",
  "\ud800",
  "__proto__",
  "constructor",
  "x".repeat(999),
  -1,
  0.5,
  2 ** 53,
  null,
  [],
  {},
);
const junk = fc.oneof(awkward, fc.string({ unit: "binary" }), fc.jsonValue({ maxDepth: 2 }));

function pathsIn(value) {
  const inner = typeof value === "object" && value ? Object.entries(value) : [];
  return [[], ...inner.flatMap(([key, each]) => pathsIn(each).map((path) => [key, ...path]))];
}

function replaced(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, replacement) });
}

/** A good value with one part spoiled, left out or swapped for another, so that it gets past the first check. */
export function spoiled(good) {
  const paths = fc.constantFrom(...pathsIn(good));
  const otherPart = paths.map((path) => path.reduce((value, key) => value[key], good));
  return fc
    .tuple(paths, fc.oneof(junk, junk, otherPart, fc.constant(undefined)))
    .map(([path, part]) => replaced(good, path, part));
}

/** Whatever is sent, the answer is a success or a 4xx with a sentence. */
export async function fuzzRoutes(api) {
  const { id, code, token } = await api.create(DUEL);
  const waiting = await api.enqueue({ name: "Ana", browser: "a".repeat(16) });
  const settings = { spectators: true, listed: true, clock: 60, seed: "0a", options: {} };
  const routes = [
    ["/api/matches", { ...DUEL, ...settings, opponent: "friend", strength: 1 }],
    ["/api/matches", { ...DUEL, mode: "solo", team: ["ren-takahashi", "dario-vasquez", "amara-diallo"] }],
    ["/api/join", { code, name: "Jonah", seed: "0b" }],
    [`/api/matches/${id}/rematch`, { seed: "0c" }, token],
    [`/api/matches/${id}/redeem`, { ticket: "t" }],
    ["/api/queue", { name: "Ben", side: "hvt", browser: "b".repeat(16), seed: "0d" }],
    ["/api/queue/accept", { commitment: "c".repeat(64), seed: "0e" }, waiting],
  ];
  const posts = routes.map(([path, good, token]) => {
    const text = JSON.stringify(good);
    const body = fc.oneof(
      { weight: 5, arbitrary: spoiled(good).map((value) => JSON.stringify(value)) },
      { weight: 1, arbitrary: fc.nat(text.length).map((length) => text.slice(0, length)) },
    );
    return body.map((body) => ["POST", path, { body, token }]);
  });
  const part = fc.oneof(fc.constantFrom("%00", "%", "%ff"), fc.string({ unit: "binary" }).map(encodeURIComponent));
  const gets = [
    (text) => `/api/matches/x${text}/record`,
    (text) => `/api/invites/x${text}`,
    (text) => `/api/matches?before=${text}`,
  ].map((path) => part.map((text) => ["GET", path(text)]));

  const seen = new Set();
  const property = fc.asyncProperty(fc.oneof(...posts, ...gets), async (request) => {
    const { status, body } = await call(api, ...request);
    seen.add(status);
    expect(status).toBeLessThan(500);
    if (status >= 400) expect(body.error).toMatch(SENTENCE);
  });
  await fc.assert(property, runs(1000));
  expect([...seen]).toEqual(expect.arrayContaining([200, 201, 400, 404, 409]));
}
