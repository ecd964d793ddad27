import { expect, headless, test } from "../support/pages.ts";
import { RAMPART } from "../support/script.ts";
import { playLeg } from "../support/series.ts";
import { concede, evening, tableOf } from "../support/tournaments.ts";

test("the wall marks the closest table, and a follower goes with a player to the next round", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const event = await evening(server.api, ["Ada", "Ben", "Cy", "Di"], { rounds: 2 });
  const [ada] = event.players;
  const [wall, follower] = [await visitor(), await visitor()];
  await wall.goto(`${server.url}/e/${event.id}/wall`);
  await follower.goto(`${server.url}/e/${event.id}/follow/${ada.id}?overlay=score`);
  await expect(wall.getByText("4 players checked in")).toBeVisible();
  await expect(wall.getByText("Scan to check in")).toBeHidden();
  await expect(follower.getByText("waiting for round 1")).toBeVisible();

  // Every roll is a 6, so the table that has played further is the less close.
  const [pairings] = (await event.start()).rounds;
  for (const [index, { players, series }] of pairings.entries()) {
    const seats = {};
    for (const player of players) {
      const seat = await headless(server, series, (await event.playerOf(player).account.seat(series)).token);
      seats[seat.view.viewer] = seat;
    }
    await playLeg(seats, RAMPART, ({ cleared, gauntlet }) => gauntlet.length > 0 && cleared === (index ? 0 : 4));
  }
  const tiles = wall.getByRole("list", { name: "Tables" }).getByRole("link");
  await expect(tiles).toContainText([/Challenge 5 of 5.*%/, /Challenge 1 of 5\s*Closest.*%/]);
  await expect(follower.getByText("Club night · Round 1 of 2")).toBeVisible();

  for (const { players, series } of pairings) await concede(event.playerOf(players[1]), series);
  await expect(tiles).toContainText(pairings.map(({ players }) => `${event.playerOf(players[0]).name} wins`));
  const rival = event.playerOf(tableOf(await event.start(), ada).players.find((player) => player !== ada.id));
  await expect(follower.getByText("Club night · Round 2 of 2")).toBeVisible();
  await expect(follower.getByLabel("Scoreboard")).toContainText(rival.name);
  await expect(tiles).toContainText(["Setting up", "Setting up"]);
});
