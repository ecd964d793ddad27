import { withStandings } from "@hvt/protocol";
import { describe, expect, test } from "vitest";
import { bracketOf } from "./bracket.ts";
import { absentees, idlePlayer, isNamed } from "./facts.ts";
import { placeOf } from "./place.ts";
import { entryNews, ownResultText, placeText, pointsInWords, roundName, tieText } from "./wording.ts";

const nameOf = (player) => player ?? "";

/** A table that is playing, unless it has a bye or `more` gives its result. */
function table(one, other, more) {
  const result = other ? { result: "playing", winner: null } : { result: "bye", winner: one };
  return { players: [one, other], ...result, decidedBy: null, corrected: false, accuracy: null, ...more };
}
const won = (one, other, decidedBy = "result") => table(one, other, { result: "win", winner: one, decidedBy });

function eventOf(system, names, rounds, accuracies = {}) {
  const entries = names.map((name) => ({ player: name, name, status: "in", accuracy: accuracies[name] ?? null }));
  const numbered = rounds.map((round) => round.map((pairing, index) => ({ table: index + 1, ...pairing })));
  return withStandings({ system, entries, rounds: numbered, plannedRounds: 3, over: false });
}

const FIVE = ["Ada", "Ben", "Cy", "Di", "Ed"];
const quarterFinals = (second) => [table("Ada", null), second, table("Ben", null), table("Cy", null)];

describe("a bracket", () => {
  test("runs to its final, and moves each winner on before the next round is paired", () => {
    const event = eventOf("knockout", FIVE, [quarterFinals(table("Di", "Ed"))]);
    const ahead = bracketOf(event).slice(1);
    expect(ahead.map((slots) => slots.map(({ players }) => players.join("/")))).toEqual([["Ada/", "Ben/Cy"], ["/"]]);
    expect([1, 2, 3].map((round) => roundName(event, round))).toEqual(["Quarter-finals", "Semi-finals", "Final"]);
  });

  test("keeps its shape when nobody reaches a table", () => {
    const event = eventOf("knockout", FIVE, [quarterFinals(won("Di", "Ed")), [table("Ben", "Cy", { table: 2 })]]);
    expect(bracketOf(event)[1].map(({ pairing }) => pairing?.players)).toEqual([undefined, ["Ben", "Cy"]]);
  });

  test("tells a player who is next, and one who has lost that they are out", () => {
    const placeIn = (second, player) =>
      placeOf(eventOf("knockout", FIVE, [quarterFinals(second)]), { player, status: "in" }, nameOf);
    expect(placeIn(table("Di", "Ed"), "Ada").outlook).toMatch(/^Next you play Di or Ed\. 1 table is still playing\./);
    expect(placeIn(won("Ed", "Di"), "Ada").outlook).toMatch(/^Next you play Ed\. The organiser starts round 2\./);
    expect(placeIn(won("Ed", "Di"), "Di")).toMatchObject({ headline: "You are out", isExpected: false });
  });
});

test("each tie is put down to the tie-break that settled it", () => {
  const rounds = [
    [won("Ada", "Ben"), won("Cy", "Di")],
    [won("Ada", "Cy"), won("Di", "Ben")],
  ];
  const ties = ({ standings }) => standings.slice(1).map((below, index) => tieText(standings[index], below));
  const four = FIVE.slice(0, 4);
  expect(ties(eventOf("swiss", four, rounds))).toEqual(["", "Cy is ahead of Di on opponents’ points, 3 to 1.", ""]);
  expect(ties(eventOf("swiss", four, rounds.slice(0, 1), { Ada: 0.8, Cy: 0.912 }))).toEqual([
    "Cy is ahead of Ada on accuracy, 91.2% to 80.0%.",
    "",
    "Ben and Di are level on every tie-break, and share 3rd place.",
  ]);
});

test.each([
  [won("Ada", "Ben", "no-show"), "Ben did not come, so you win."],
  [won("Ben", "Ada", "no-show"), "You did not come to your table in time."],
  [table("Ada", "Ben", { result: "neither", decidedBy: "no-show" }), "You did not come to your table in time."],
  [won("Ben", "Ada", "seed"), "You drew, and Ben goes through on seed."],
  [{ ...won("Ben", "Ada", "organiser"), corrected: true }, "The organiser has set your result: a loss to Ben."],
  [table("Ada", null), "You have a bye, which is worth a point."],
])("a player is told how their pairing went: %#", (pairing, sentence) => {
  expect(ownResultText(pairing, "Ada", nameOf)).toBe(sentence);
});

test.each([
  ["dropped", "in", "The organiser has readmitted you to the tournament."],
  ["waiting", "in", "The organiser has admitted you to the tournament."],
  ["in", "dropped", "The organiser has dropped you from the tournament."],
  ["left", "in", ""],
  ["in", "left", ""],
  [undefined, "in", ""],
  [undefined, "dropped", ""],
])("a player is told only of what the organiser has just done: %s, then %s", (before, now, news) => {
  expect(entryNews(before, now)).toBe(news);
});

test("the organiser is shown who did not come, and a bye can be filled only while its round is played", () => {
  const round = (second) => eventOf("swiss", FIVE, [[won("Ada", "Ben", "no-show"), second, table("Ed", null)]]);
  const playing = round(table("Cy", "Di"));
  const ended = round(table("Cy", "Di", { result: "neither", decidedBy: "no-show" }));
  expect(absentees(playing).map(({ name }) => name)).toEqual(["Ben"]);
  expect(absentees(ended).map(({ name }) => name)).toEqual(["Ben", "Cy", "Di"]);
  expect([idlePlayer(playing)?.name, idlePlayer(ended)]).toEqual(["Ed", undefined]);
});

test("places and points read as people write them, and a search ignores case and accents", () => {
  expect([1, 2, 3, 11, 22, 113].map(placeText)).toEqual(["1st", "2nd", "3rd", "11th", "22nd", "113th"]);
  expect([0, 0.5, 1, 2.5].map(pointsInWords)).toEqual(["0 points", "½ point", "1 point", "2½ points"]);
  expect([" zoe ", "ZOË", "zoey"].map((search) => isNamed({ name: "Zoë K" }, search))).toEqual([true, true, false]);
});
