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
const calls = DEPLOYS.map((step, index) => ({ step, played: moments[step].step, cost: [0.02, 0.01, 0.09, 0][index] }));
const callsFor = (seat) => seatsMistakes(calls, moments, ["Ana", "Ben"], seat);

test.each([
  ["a player is told of their own, and of a teammate's worse one", 0, ["you 0.02", "Ben 0.09"]],
  ["a player whose call was the worst is told once", 1, ["you 0.09"]],
  ["a spectator is told whose it was", null, ["Ben 0.09"]],
])("costliest calls: %s", (_, seat, told) => {
  expect(callsFor(seat).map(({ whose, call }) => `${whose.who === "you" ? "you" : whose.name} ${call.cost}`)).toEqual(
    told,
  );
});

test("a better move says whose operator it needed", () => {
  const [mine, bens] = callsFor(0);
  const deploy = (operator) => ({ type: "deploy", operator });
  expect([BREACH, RAMPART].map(deploy).map(mine.otherOwnerOf)).toEqual([{ who: "player", name: "Ben" }, null]);
  expect(bens.otherOwnerOf(deploy(RAMPART))).toEqual({ who: "you", name: "Ana" });
});
