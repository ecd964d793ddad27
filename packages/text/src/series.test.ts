import { expect, test } from "vitest";
import { goalText } from "./series-goal.ts";
import { missionText } from "./series.ts";
import { inLanguage } from "./translation/index.ts";

const hits = (count) => ({ kind: "hits", hits: count });
const alive = (survivors) => ({ kind: "alive", survivors });

test.each([
  [
    { kind: "win", strike: { ...hits(2), isFirst: true }, survival: null },
    ["Hit twice to lead", "The team leads if they hit twice"],
  ],
  [{ kind: "win", strike: hits(1), survival: null }, ["Hit once more to lead", "The team leads if they hit once more"]],
  [{ kind: "win", strike: null, survival: alive(2) }, ["Keep two alive", "The team leads if they keep two alive"]],
  [
    { kind: "either", strike: hits(1), survival: { kind: "lasts", time: 4 } },
    ["Hit once more, or reach challenge 4", "The team leads if they hit once more, or reach challenge 4"],
  ],
  [
    { kind: "draw", strike: { kind: "down", byTurn: 2 }, survival: alive(1) },
    [
      "To draw, take the target down by turn 2, and keep one alive",
      "The team draws if they take the target down by turn 2, and keep one alive",
    ],
  ],
  [{ kind: "settled", winner: "hvt" }, ["The series is out of reach", "The series is out of the team’s reach"]],
])("the Operator player and the spectators are told the team's goal (%#)", (goal, texts) => {
  expect(["operators", "spectator"].map((viewer) => goalText(goal, viewer))).toEqual(texts);
});

const standing = (pastTurn) => ({ kind: "standing", pastTurn });
const mixed = (survivors, unwounded) => ({ kind: "mixed", survivors, unwounded });

test.each([
  ["Allow at most one hit", "win", { ...hits(1), isFirst: true }, null],
  ["Leave at most one alive", "win", null, alive(1)],
  ["Stop the team before the confrontation", "win", null, { kind: "stopped", time: 6 }],
  ["Allow no more hits, and leave at most two alive, all wounded", "win", hits(0), mixed(2, 0)],
  ["Keep the target standing, or leave at most one alive", "either", standing(3), alive(1)],
  [
    "Keep the target standing past turn 2, or leave nobody unwounded",
    "either",
    standing(2),
    { kind: "unwounded", unwounded: 0 },
  ],
  ["To draw, allow no more hits", "draw", hits(0), null],
  ["To draw, leave at most two alive, at most one unwounded", "draw", null, mixed(2, 1)],
  ["To draw, allow no more hits, and stop the team before turn 3", "draw", hits(0), { kind: "stopped", time: 8 }],
])("the HVT player is told: %s", (text, kind, hold, harm) => {
  expect(goalText({ kind: "win", defence: { kind, hold, harm } }, "hvt")).toBe(text);
});

test("the HVT player is told of a series that is theirs", () => {
  expect(goalText({ kind: "settled", winner: "hvt" }, "hvt")).toBe("The series is yours: play to the end");
});

test("a mission is told by all that the ladder can see of it", () => {
  const standings = [
    { targetDown: true, hp: 0, survivors: 2, unwounded: 1, time: 7 },
    { targetDown: false, hp: 1, survivors: 1, unwounded: 0, time: 8 },
    { targetDown: false, hp: 3, survivors: 0, unwounded: 0, time: 4 },
  ];
  expect(standings.map(missionText)).toEqual([
    "target down in turn 2, 2 alive, 1 unwounded",
    "target left on 1 HP, 1 alive, 0 unwounded",
    "target left on 3 HP, team lost in challenge 4",
  ]);
});

test("a goal keeps each language's own word order", async () => {
  const defence = { kind: "win", hold: hits(1), harm: { kind: "stopped", time: 6 } };
  const goal = { kind: "either", strike: hits(2), survival: { kind: "lasts", time: 6 }, defence };
  const told = () => ["operators", "hvt", "spectator"].map((viewer) => goalText(goal, viewer));
  expect(await inLanguage("de", told)).toEqual([
    "Triff noch zweimal oder erreiche den Showdown",
    "Lass höchstens noch 1 Treffer zu und stopp das Team vor dem Showdown",
    "Das Team führt, wenn es noch zweimal trifft oder den Showdown erreicht",
  ]);
});
