import { readFileSync } from "node:fs";
import { actorOf, choicesOf, fold } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { expect, test } from "vitest";
import { HVT_LESSON } from "./hvt-lesson.ts";
import { OPERATORS_LESSON, WALKTHROUGH } from "./operators-lesson.ts";
import { VERSUS_LESSON } from "./versus-lesson.ts";

function play(lesson, choose) {
  let record = lesson.opening;
  for (let { position } = fold(record); !lesson.isOver(position); { position } = fold(record)) {
    expect([actorOf(position), lesson.notes[record.steps.length].length > 0]).toEqual([lesson.side, true]);
    record = {
      ...record,
      steps: [...record.steps, ...lesson.answer(record, position, choose(record, position)).value],
    };
  }
  return record;
}

test("the first lesson is the rulebook's walkthrough, and every other move gets a reason", () => {
  const printed = JSON.parse(
    readFileSync(new URL("../../../../tests/vectors/walkthrough.json", import.meta.url), "utf8"),
  );
  const record = play(OPERATORS_LESSON, (record, position) => {
    const answers = choicesOf(position, "operators").map((move) => OPERATORS_LESSON.answer(record, position, move));
    expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
    for (const { error } of answers.filter(({ ok }) => !ok)) expect(error).toMatch(/\. \w.*\.$/);
    return WALKTHROUGH.steps[record.steps.length];
  });
  expect(record).toEqual(printed);
});

test("the second lesson has a note at every decision, whatever the learner chooses", () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = seededRandom(seed);
    expect(play(HVT_LESSON, (_, position) => randomStep(position, random)).steps).toHaveLength(14);
  }
});

test("the third lesson reaches an aimed shot at a team with one Wounded, whatever the learner chooses", () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = seededRandom(seed);
    const { moments } = fold(play(VERSUS_LESSON, (_, position) => randomStep(position, random)));
    const { before, step } = moments.at(-2);
    expect([step.type, before.spent.length]).toEqual(["aim", 5]);
    expect(before.team.map(({ health }) => health).sort()).toEqual(["active", "active", "wounded"]);
  }
});
