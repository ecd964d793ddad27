import { actorOf, PRESETS } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { assess, quickMove } from "@hvt/solver";
import { expect } from "vitest";
import * as players from "./players.ts";
import { play, positionAt, sit } from "./table.ts";

export const RATED = { mode: "duel", difficulty: "medium", options: PRESETS.versus, legs: 2, rated: true };

/** A player as the API that their device calls, with their name. */
function asApi({ api, id }, name) {
  return Object.assign(api, { id, name, get: (path) => api.request("GET", `/api${path}`) });
}

export const guest = async (api, name) => asApi(await players.guest(api, name), name);
export const registered = async (api, handle) => asApi(await players.registered(api, handle), handle);

/** The host has seat 0, and is the HVT first. */
export async function seated(api, host, other, settings = RATED) {
  const { id, code, token } = await host.create({ ...settings, name: host.name, side: "hvt" });
  const tokens = [token, (await other.join({ code, name: other.name ?? "" })).token];
  return { id, tokens, hvt: await sit(api, id, tokens[0]), operators: await sit(api, id, tokens[1]) };
}

/** Plays a leg to its end by rule of thumb, which is better than chance and short of the best. */
export async function playFairly(table) {
  const random = seededRandom(1);
  for (let mover; (mover = table[actorOf(positionAt(table.hvt))]);)
    await play(table, [quickMove(mover.view.record, random)]);
}

/** Plays the first leg, and deals the second. */
export async function atSecondLeg(api, first) {
  const { tokens } = first;
  await playFairly(first);
  await api.rematch(first.id, tokens[0]);
  const { next: id } = await api.rematch(first.id, tokens[1]);
  return { id, tokens, hvt: await sit(api, id, tokens[1]), operators: await sit(api, id, tokens[0]) };
}

/** The ratings at a table, once its result is stored. `nudge` is for a server whose time is wound by hand. */
export async function settled(api, { id, tokens }, seat = 0, nudge = () => undefined) {
  const work = async () => (await nudge(), (await api.ratings(id, tokens[seat])).work);
  await expect.poll(work, { timeout: 50_000, interval: 50 }).toBeNull();
  return api.ratings(id, tokens[seat]);
}

/** Each seat's cost, stake and luck in a series, worked out here from its records. */
export function scoresFrom(records) {
  const totals = [0, 1].map(() => ({ cost: 0, stake: 0, luck: 0 }));
  for (const record of records) {
    const { sides, luck } = assess(record);
    record.players.forEach(({ side }, seat) => {
      totals[seat].cost += sides[side].cost;
      totals[seat].stake += sides[side].stake;
      totals[seat].luck += side === "operators" ? luck : -luck;
    });
  }
  return totals;
}
