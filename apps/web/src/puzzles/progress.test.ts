import { expect, test } from "vitest";
import { levelOf, NO_PROGRESS, progressFrom, tried, visited, wishOf } from "./progress.ts";

/** Each puzzle is the list of its tries. */
function after(...puzzles) {
  return puzzles.reduce((before, tries, index) => {
    const code = `code${index}`;
    const opened = visited(before, { code, side: "operators", kind: "hold-heal" });
    return tries.reduce((progress, result) => tried(progress, code, result), opened);
  }, NO_PROGRESS);
}
const firstTries = (count) => Array(count).fill(["right"]);

test("the level rises with every second solve at the first try, up to 4", () => {
  expect([0, 1, 2, 4, 6, 30].map((count) => levelOf(after(...firstTries(count))))).toEqual([1, 1, 2, 3, 4, 4]);
});

test("a miss eases the level once, however many tries follow", () => {
  expect(after(...firstTries(4), ["wrong", "wrong", "right"])).toMatchObject({ rung: 3, solved: 5 });
  expect(after(...firstTries(4), ["wrong", "shown"])).toMatchObject({ rung: 3, solved: 4 });
  expect(after(["shown"], ["wrong"]).rung).toBe(0);
});

test("a puzzle that has been answered counts no more, even when it is opened again", () => {
  const progress = after(["right"], ["shown"], ["right"]);
  for (const code of ["code0", "code1"])
    expect(tried(visited(progress, { code, side: "hvt", kind: null }), code, "right")).toEqual(progress);
});

test("the next puzzle is of another kind, and for the other side after two for one", () => {
  expect(wishOf(after(["right"])).side).toBeUndefined();
  expect(wishOf(after(...firstTries(2)))).toEqual({
    level: 2,
    side: "hvt",
    unlike: ["hold-heal", "hold-heal"],
    seen: ["code0", "code1"],
  });
});

test("stored progress is read back, and nonsense starts afresh", () => {
  const progress = after(["right"], ["wrong"]);
  expect(progressFrom(JSON.parse(JSON.stringify(progress)))).toEqual(progress);
  for (const stored of [null, "x", { rung: 99 }, { rung: 1.5 }, { visits: [null] }, { solved: "1" }])
    expect(progressFrom(stored)).toEqual(NO_PROGRESS);
});
