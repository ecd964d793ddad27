import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Api } from "@hvt/client";
import { actorOf, fold, winnerOf } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { expect, test } from "vitest";
import { DUEL, duel, playOut, positionAt, sit } from "../support/table.ts";
import { freshRepository, install, run, serve } from "./user.ts";

/** Far longer than a bot thinks and pauses. One whose worker is missing never moves. */
const BOT_PATIENCE = { timeout: 60_000 };

async function expectSite(url) {
  const page = await (await fetch(url)).text();
  const script = /<script[^>]* src="(\/assets\/[^"]+)"/.exec(page)?.[1];
  expect(script).toBeDefined();
  const asset = await fetch(url + script);
  expect([asset.status, asset.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
  expect(await asset.text()).not.toBe("");
}

async function expectDuelOfFriends(api) {
  const table = await duel(api);
  await playOut(table, seededRandom(1));
  expect(winnerOf(fold(await api.record(table.id)).position)).not.toBeNull();
}

async function expectDuelWithBot(api) {
  const { id, token } = await api.create({ ...DUEL, side: "operators", opponent: "bot" });
  const seat = await sit(api, id, token);
  const random = seededRandom(2);
  for (;;) {
    await expect.poll(() => actorOf(positionAt(seat)), BOT_PATIENCE).not.toBe("hvt");
    const step = randomStep(positionAt(seat), random);
    if (!step) break;
    expect(await seat.move(step)).toEqual({ ok: true });
  }
  expect(winnerOf(fold(await api.record(id)).position)).not.toBeNull();
}

async function expectWorkingGame(project) {
  const { url, stop } = await serve(project);
  await expectSite(url);
  await expectDuelOfFriends(new Api(url));
  await expectDuelWithBot(new Api(url));
  expect(await stop()).toBe(0);
  expect(readdirSync(join(project, "data"))).toContain("hvt.sqlite");
}

test("installed from `npm pack`, hvt serves the site and duels can be played", async () => {
  const repository = await freshRepository();
  await run(repository, "npm", "run", "setup");
  // Every build starts with `setup`, so if that built too, it would never end.
  expect(existsSync(join(repository, "dist"))).toBe(false);

  const tarball = (await run(repository, "npm", "pack")).split("\n").at(-1);
  const project = await install(join(repository, tarball));
  rmSync(repository, { recursive: true });
  await expectWorkingGame(project);
});

test("installed from a git URL, hvt serves the site and duels can be played", async () => {
  const repository = await freshRepository();
  const project = await install(`git+${pathToFileURL(repository).href}`);
  rmSync(repository, { recursive: true });
  await expectWorkingGame(project);
});
