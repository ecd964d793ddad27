import { MatchConnection, Tournaments } from "@hvt/client";
import { pairingOf } from "@hvt/protocol";
import { expect } from "vitest";
import { guest } from "./players.ts";
import { resign, sit } from "./table.ts";

export function withCalls(person, name) {
  return { ...person, name, calls: new Tournaments(person.api) };
}

export const person = async (api, name) => withCalls(await guest(api, name), name);

/** A tournament with these players checked in, in this order. Its organiser does not play. */
export async function evening(api, names, settings = {}) {
  const organiser = await person(api, "Olive");
  const { id, code } = await organiser.calls.create({ name: "Club night", system: "swiss", ...settings });
  const players = [];

  async function arrive(name) {
    const player = await person(api, name);
    await player.calls.join(code, name);
    players.push(player);
    return player;
  }

  for (const name of names) await arrive(name);
  const read = () => organiser.calls.read(id);
  const playerOf = (player) => players.find((each) => each.id === player);
  return { id, code, organiser, players, arrive, read, playerOf, start: () => organiser.calls.startRound(id) };
}

export async function come(player, series) {
  const { id, token } = await player.account.seat(series);
  return Object.assign(await sit(player.api, id, token), { token });
}

/** This player goes to their table, and gives the series up. */
export async function concede(player, series) {
  const connection = new MatchConnection(player.api, await player.account.seat(series));
  try {
    const { viewer } = await connection.until(({ untilNoShow, seat, seats }) => !untilNoShow || seats[seat].connected);
    expect(await connection.move(resign(viewer))).toEqual({ ok: true });
  } finally {
    connection.close();
  }
}

/** At each table that is playing, the one who checked in later gives up. */
export async function seedsWin(event) {
  const tables = (await event.read()).rounds.at(-1).filter(({ result }) => result === "playing");
  for (const { players, series } of tables)
    await concede(
      event.players.findLast(({ id }) => players.includes(id)),
      series,
    );
}

/** Resolves with the tournament once it is as wanted. `nudge` is for a server whose time is wound by hand. */
export async function once(event, isWanted, nudge = () => undefined) {
  let latest;
  const look = async () => (await nudge(), Boolean(isWanted((latest = await event.read()))));
  await expect.poll(look, { timeout: 50_000, interval: 25 }).toBe(true);
  return latest;
}

export const roundIsOver = ({ rounds }) => rounds.at(-1).every(({ result }) => result !== "playing");
export const tableOf = (tournament, { id }) => pairingOf(tournament, id);
export const scoreboard = ({ standings }) => standings.map(({ name, points }) => `${name} ${points}`);
