import { Gauntlets } from "@hvt/client";
import { actorOf, choicesOf, fold } from "@hvt/rules";
import { expect } from "vitest";
import { device, guest } from "./players.ts";
import { ORDER } from "./script.ts";
import { arrange, positionAt, resign, sit } from "./table.ts";

export const visitor = (api) => withGauntlets(device(api));
export const player = async (api, name) => ({ ...withGauntlets(await guest(api, name)), name });

export function withGauntlets(someone) {
  return { ...someone, gauntlets: new Gauntlets(someone.api) };
}

/** A bot that makes the first legal move, and drafts this order. */
export const plainBot =
  (order = ORDER) =>
  async (view) => {
    const { position } = fold(view);
    return position.phase.kind === "arrange" ? arrange(order) : choicesOf(position, "hvt")[0];
  };

/** Picks the first target on offer and locks in this order, or else the first five cards dealt. Gives the gauntlet's id. */
export async function setGauntlet({ gauntlets, name }, { order, ...settings } = {}) {
  const { id, record } = await gauntlets.begin({ name, ...settings });
  const at = record.steps.length;
  const drawn = await gauntlets.choose(id, { at, step: choicesOf(fold(record).position, "hvt")[0] });
  await gauntlets.choose(id, { at: at + 2, step: arrange(order ?? drawn.record.steps.at(-1).cards.slice(0, 5)) });
  return id;
}

export async function beginRun({ gauntlets, api, name }, id, more) {
  const run = await gauntlets.run(id, { name, ...more });
  return { ...run, table: await sit(api, run.id, run.token) };
}

export async function giveUp({ table }) {
  expect(await table.move(resign("operators"))).toEqual({ ok: true });
}

export async function resignedRun(runner, id) {
  const run = await beginRun(runner, id);
  await giveUp(run);
  return run;
}

/** Plays on for so many moves, or to the end, winding the time through the bot's pauses. */
export async function playRun({ table }, time, choose, moves = Infinity) {
  for (let made = 0; made < moves && actorOf(positionAt(table));) {
    if (actorOf(positionAt(table)) === "hvt") {
      const { length } = table.view.record.steps;
      await time.pass(20_000);
      await table.until(({ record }) => record.steps.length > length);
    } else {
      expect(await table.move(choose(table.view.record))).toEqual({ ok: true });
      made++;
    }
  }
}
