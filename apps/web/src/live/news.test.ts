import { expect, test } from "vitest";
import { isOfferedRematch, isOpponentDeleted, newsBetween, offerText, typingText } from "./news.ts";

const [RAMPART, BREACH, DIALLO] = ["ren-takahashi", "dario-vasquez", "amara-diallo"];
const SEAT = { side: "operators", connected: true, operators: [], gifts: 0, wantsRematch: false, offerEnding: "" };

function view(mode, seat, seats, more) {
  const names = ["Ana", "Ben", "Cy"];
  const seated = seats.map((each, index) => ({ ...SEAT, name: names[index], ...each }));
  return { record: { format: 1, mode }, seat, seats: seated, ...more };
}
const duel = (seat, ana, ben, more) => view("duel", seat, [ana, { side: "hvt", ...ben }], more);
const coop = (seat, ...seats) => view("coop", seat, seats);
const EVERYONE = [0, 1, null];

test("the giver, the receiver and the spectators are told of time given", () => {
  expect(EVERYONE.map((seat) => newsBetween(duel(seat), duel(seat, { gifts: 1 })))).toEqual([
    ["You gave Ben 30 seconds."],
    ["Ana gave you 30 seconds."],
    ["Ana gave Ben 30 seconds."],
  ]);
  expect(newsBetween(duel(1, { gifts: 1 }), duel(1, { gifts: 1 }))).toEqual([]);
  expect(newsBetween(duel(1, { gifts: 1 }), duel(1, { gifts: 3 }))).toEqual(["Ana gave you 60 seconds."]);
});

test("an opponent who has deleted themselves is told from one who is away, or has only typed that name", () => {
  const opponents = [{ name: "Deleted player", connected: false }, { connected: false }, { name: "Deleted player" }];
  expect(opponents.map((ben) => isOpponentDeleted(duel(0, {}, ben)))).toEqual([true, false, false]);
});

test("a team is told who has left, and who has their operators now", () => {
  const before = (seat) => coop(seat, { operators: [RAMPART] }, { operators: [BREACH, DIALLO] });
  const after = (seat) => coop(seat, { operators: [RAMPART, BREACH, DIALLO] }, { left: true });
  expect([0, null].map((seat) => newsBetween(before(seat), after(seat)))).toEqual([
    ["Ben has left the mission.", "You now command Breach and Diallo."],
    ["Ben has left the mission.", "Ana now commands Breach and Diallo."],
  ]);
  expect(newsBetween(after(0), after(0))).toEqual([]);
});

test("a team is told when a teammate is away, and when they are back", () => {
  const [here, away] = [coop(0, {}, { away: false }), coop(0, {}, { away: true })];
  expect(newsBetween(here, away)).toEqual(["Ben is away, so any teammate may play their operators."]);
  expect(newsBetween(away, here)).toEqual(["Ben is back."]);
});

test.each([
  ["withdrawn", "You withdrew your offer of a rematch.", "Ana withdrew the offer of a rematch."],
  ["declined", "Your offer of a rematch was declined.", "Ana’s offer of a rematch was declined."],
  [
    "lapsed",
    "Your offer of a rematch lapsed while you were away.",
    "Ana’s offer of a rematch lapsed while they were away.",
  ],
])("everyone is told of an offer that is %s", (offerEnding, toMaker, toOthers) => {
  expect(EVERYONE.map((seat) => offerText(duel(seat, { offerEnding })))).toEqual([toMaker, toOthers, toOthers]);
});

test("only a person's offer waits for an answer, and only for the other player's", () => {
  expect(EVERYONE.map((seat) => isOfferedRematch(duel(seat, { wantsRematch: true })))).toEqual([false, true, false]);
  expect(isOfferedRematch(duel(1, { wantsRematch: true, bot: 2 }))).toBe(false);
});

test("being ready for the second leg is no offer, unless the first was forfeited", () => {
  const after = (type) =>
    duel(1, { wantsRematch: true }, {}, { series: { leg: 1 }, record: { mode: "duel", steps: [{ type }] } });
  expect([after("roll"), after("forfeit")].map((each) => [isOfferedRematch(each), offerText(each)])).toEqual([
    [false, ""],
    [true, "Ana wants a rematch."],
  ]);
});

test("a team does not wait for someone who has left or is away", () => {
  for (const gone of [{ left: true }, { away: true, connected: false }])
    expect(offerText(coop(0, { wantsRematch: true }, gone, {}))).toBe("Waiting for Cy.");
});

test("each stranger is told who has allowed typed messages", () => {
  expect(EVERYONE.map((seat) => typingText(duel(seat, { acceptsText: true }, {}, { strangers: true })))).toEqual([
    "Ben has not allowed typed messages.",
    "Ana offers to allow typed messages.",
    "",
  ]);
});
