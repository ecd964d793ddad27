import { expect, test } from "vitest";
import { withStandings } from "./standings.ts";

/** A game is two letters: the winner and the loser, or a draw if in capitals. One letter is a bye. */
function tournament(accuracies, rounds, bots = "") {
  const entries = Object.entries(accuracies).map(([player, accuracy], index) => {
    return { player, name: player, bot: bots.includes(player) ? 3 : null, seed: index + 1, status: "in", accuracy };
  });
  function pairing(game) {
    const [one, other = null] = game.toLowerCase();
    const result = other ? (game === game.toLowerCase() ? "win" : "draw") : "bye";
    return { players: [one, other], result, winner: result === "draw" ? null : one, accuracy: other && [0.5, 0.5] };
  }
  return withStandings({ system: "swiss", over: true, entries, rounds: rounds.map((games) => games.map(pairing)) });
}

const lines = ({ standings }) =>
  standings.map((row) => [row.rank, row.player, row.points, row.opponentsPoints, row.aheadBy].join(" ").trim());

test("a win or a bye is a point and a draw a half, and opponents' points come before accuracy", () => {
  const rounds = [
    ["ab", "cd", "e"],
    ["ac", "EB", "d"],
  ];
  expect(lines(tournament({ a: 0.1, b: 0.1, c: 0.2, d: 0.9, e: 0.1 }, rounds))).toEqual([
    "1 a 2 1.5",
    "2 e 1.5 0.5",
    "3 c 1 3 opponents",
    "4 d 1 1",
    "5 b 0.5 3.5",
  ]);
});

test("accuracy breaks the next tie, and those who are still level share a rank", () => {
  expect(lines(tournament({ a: null, b: 0.5, c: 0, d: 0.5 }, [["ab", "cd"]]))).toEqual([
    "1 c 1 0 accuracy",
    "2 a 1 0",
    "3 b 0 1",
    "3 d 0 1",
  ]);
});

test("the most accurate player is no bot, and nobody who played one series of three", () => {
  const rounds = [["ab", "cd"], ["ac"], ["ac"]];
  expect(tournament({ a: 0.99, b: 0.95, c: 0.6, d: 0.1 }, rounds, "a").mostAccurate).toBe("c");
  expect(tournament({ a: 0.99, b: 0.95, c: 0, d: 0 }, rounds, "a").mostAccurate).toBeNull();
});
