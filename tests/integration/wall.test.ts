import { Broadcast } from "@hvt/client";
import { wallStamp } from "@hvt/protocol";
import { expect, test } from "vitest";
import { serverForPlayers } from "../support/players.ts";
import { HAND, ORDER, RAMPART } from "../support/script.ts";
import { playLeg } from "../support/series.ts";
import { call } from "../support/table.ts";
import { come, evening } from "../support/tournaments.ts";

test("a wall has the present leg of each table as a spectator sees it, and sends only what has changed", async () => {
  const { api } = await serverForPlayers();
  const event = await evening(api, ["Ada", "Ben", "Cy", "Di", "Eve"]);
  const wall = async (known = []) => (await new Broadcast(api).wall(event.id, known.map(wallStamp))).tables;
  const news = (known) => expect.poll(() => wall(known), { timeout: 20_000 });
  const pairings = (await event.start()).rounds[0].filter(({ series }) => series);
  const first = await wall();
  expect(first.map(({ id }) => id).toSorted()).toEqual(pairings.map(({ series }) => series).toSorted());
  expect(await wall(first)).toEqual([]);

  const [{ series, players }] = pairings;
  const seated = await Promise.all(players.map((player) => come(event.playerOf(player), series)));
  const seats = Object.fromEntries(seated.map((seat) => [seat.view.viewer, seat]));
  await playLeg(seats, RAMPART, ({ cleared }) => cleared === 1);
  await news(first).toMatchObject([{ id: series, record: await api.record(series).then(({ steps }) => ({ steps })) }]);
  const sent = JSON.stringify(await wall());
  expect(HAND.filter((card) => sent.includes(card))).toEqual(ORDER.slice(0, 2));

  await playLeg(seats, RAMPART);
  await api.rematch(series, seated[0].token);
  const { next } = await api.rematch(series, seated[1].token);
  await news(first).toMatchObject([{ id: next, series: { id: series, leg: 2 } }]);

  expect((await call(api, "GET", `/api/tournaments/${"0".repeat(32)}/wall`)).status).toBe(404);
  expect((await call(api, "GET", `/api/tournaments/${event.id}/wall?known=a&known=b`)).status).toBe(400);
});
