import { fold, RECORD_FORMAT } from "@hvt/rules";
import { expect, test } from "vitest";
import { seatsMistakes } from "./mistakes.ts";
import { handsByStep, seatBehind } from "./owners.ts";

const TEAM = ["ren-takahashi", "dario-vasquez", "amara-diallo"];
const [RAMPART, BREACH, DIALLO] = TEAM;
const GAUNTLET = ["overwatch-position", "infrastructure-maze", "security-patrol", "hostile-electronics", "ambush"];
const challenge = (operator, die) => [
  { type: "variable", number: 2 },
  { type: "deploy", operator },
  { type: "roll", die },
];

const { moments } = fold({
  format: RECORD_FORMAT,
  mode: "coop",
  difficulty: "medium",
  steps: [
    { type: "scenario", card: "hostage-rescue" },
    { type: "team", cards: TEAM },
    { type: "target", card: "gregor-vanchev" },
    { type: "draw", cards: GAUNTLET },
    ...challenge(DIALLO, 6),
    ...challenge(BREACH, 1),
    ...challenge(DIALLO, 6),
    ...challenge(RAMPART, 6),
  ],
});

test("a move belongs to whoever owned the operator then, even after it changed hands", () => {
  const hands = handsByStep(moments, 2);
  const seats = moments.map(({ step }, index) => seatBehind(step, hands[index]));
  expect(seats.filter((seat) => seat !== null)).toEqual([0, 1, 1, 0]);
});

const DEPLOYS = moments.flatMap(({ step }, index) => (step.type === "deploy" ? index : []));
const points = [-0.02, -0.01, -0.09, 0].map((change, index) => ({ step: DEPLOYS[index], part: "operators", change }));
const callsFor = (seat) => seatsMistakes({ points }, moments, ["Ana", "Ben"], seat);

test.each([
  ["a player is told of their own, and of a teammate's worse one", 0, ["Your 0.02", "Ben’s 0.09"]],
  ["a player whose call was the worst is told once", 1, ["Your 0.09"]],
  ["a spectator is told whose it was", null, ["Ben’s 0.09"]],
])("costliest calls: %s", (_, seat, told) => {
  expect(callsFor(seat).map(({ whose, cost }) => `${whose} ${cost}`)).toEqual(told);
});

test("a better move says whose operator it needed", () => {
  const [mine, bens] = callsFor(0);
  const deploy = (operator) => ({ type: "deploy", operator });
  expect([BREACH, RAMPART].map(deploy).map(mine.otherOwnerOf)).toEqual(["Ben’s", null]);
  expect(bens.otherOwnerOf(deploy(RAMPART))).toBe("yours");
});
