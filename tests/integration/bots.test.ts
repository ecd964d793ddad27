import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Api } from "@hvt/client";
import { actorOf, fold } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { expect, onTestFinished, test } from "vitest";
import { cleanEnvironment, hvt, HVT, tempDir } from "../support/process.ts";
import { ORDER } from "../support/script.ts";
import {
  arrange,
  DUEL,
  positionAt,
  resign,
  serverInProcess,
  serverProcess,
  silent,
  sit,
  TARGET,
  variable,
} from "../support/table.ts";
import { handWoundTime, hurriedBots, SECOND } from "../support/time.ts";

const EXAMPLE = join(import.meta.dirname, "../../examples/my-bot.ts");
const run = (...args) => promisify(execFile)(process.execPath, args);
const anyMove = async (view) => randomStep(fold(view).position, seededRandom(1));

async function playMySide(me, random = seededRandom(5)) {
  for (;;) {
    await me.until(({ viewer }) => [viewer, null].includes(actorOf(positionAt(me))));
    const step = randomStep(positionAt(me), random);
    if (!step) return;
    expect(await me.move(step)).toEqual({ ok: true });
  }
}

test.each([
  ["operators", 1],
  ["hvt", 3],
])("a duel as the %s against bot %i runs to its end, and the bot accepts a rematch", async (side, strength) => {
  const { close, ...options } = hurriedBots();
  onTestFinished(close);
  const { api } = await serverInProcess(options);
  const { id, token, code } = await api.create({ ...DUEL, side, opponent: "bot", strength });
  const me = await sit(api, id, token);
  expect(me.view.seats[1]).toMatchObject({ bot: strength, connected: true });
  expect((await api.invite(code)).side).toBeNull();
  await playMySide(me);
  const again = await sit(api, (await api.rematch(id, token)).next, token);
  expect(again.view.viewer).not.toBe(side);
  await playMySide(again);
});

test("a bot is handed its own redacted view, and pauses before it moves", async () => {
  const [time, views] = [handWoundTime(), []];
  const think = (view) => (views.push(view), anyMove(view));
  const { api } = await serverInProcess({ time, think });
  const { id, token } = await api.create({ ...DUEL, opponent: "bot" });
  const me = await sit(api, id, token);
  for (const step of [TARGET, arrange(), variable()]) await me.move(step);
  await time.pass(SECOND / 2);
  expect(views).toEqual([await api.record(id)]);
  expect(views[0].steps.slice(3, 5).map(({ cards }) => cards)).toEqual([
    Array(8).fill(null),
    [ORDER[0], null, null, null, null],
  ]);
  await time.pass(SECOND / 2);
  expect((await api.record(id)).steps[6].type).toBe("deploy");
});

test("a bot whose thinking fails tries again, and one whose opponent resigns moves no more", async () => {
  const time = handWoundTime();
  let calls = 0;
  const think = (view) => (calls++ === 0 ? Promise.reject(new Error("busy")) : anyMove(view));
  const { api } = await serverInProcess({ time, think, log: silent });
  const [first, second] = [
    await api.create({ ...DUEL, side: "operators", opponent: "bot" }),
    await api.create({ ...DUEL, side: "operators", opponent: "bot" }),
  ];
  await sit(api, first.id, first.token);
  await (await sit(api, second.id, second.token)).move(resign("operators"));
  await time.pass(20 * SECOND);
  expect([(await api.record(first.id)).steps.length, (await api.record(second.id)).steps.length]).toEqual([6, 3]);
});

test("a bot carries on after kill -9", async () => {
  const { server, api } = await serverProcess();
  const { id, token } = await api.create({ ...DUEL, side: "operators", opponent: "bot", strength: 3 });
  const me = await sit(api, id, token);
  await server.restart();
  await me.until(() => actorOf(positionAt(me)) === "operators");
  expect(me.view.record.steps.map(({ type }) => type)).toEqual([
    "scenario",
    "team",
    "target",
    "draw",
    "arrange",
    "variable",
  ]);
});

test("an exhibition is started on demand, listed, shared, and played out by two bots", async () => {
  const time = handWoundTime();
  const { api } = await serverInProcess({ time, think: anyMove });
  const id = await api.exhibition();
  expect(await api.exhibition()).toBe(id);
  expect((await api.list()).matches).toMatchObject([{ id, record: { players: [{ bot: 3 }, { bot: 2 }] } }]);
  await sit(api, id);
  await time.pass(300 * SECOND);
  expect(fold(await api.record(id)).position.phase.kind).toBe("over");
  expect(await api.exhibition()).not.toBe(id);
});

test.each([
  ["hvt bot", "hvt", (link) => run(HVT, "bot", link, "--once", "--strength", "3"), /The (operators win|HVT wins)/],
  ["the example bot", "hvt", (link) => run(EXAMPLE, link), /Greedy (won|lost)/],
  ["the example bot", "operators", (link) => run(EXAMPLE, link), /Greedy (won|lost)/],
])("%s joins by invite link, and plays against the %s to the end", async (_, side, start, farewell) => {
  const { api } = await serverInProcess();
  const { id, token, code } = await api.create({ ...DUEL, side });
  const me = await sit(api, id, token);
  const [{ stdout }] = await Promise.all([start(`${api.url}/j/${code.toLowerCase()}`), playMySide(me)]);
  expect(stdout).toMatch(farewell);
});

test("hvt bot names a bad link or strength", () => {
  expect(hvt(["bot", "ABC-DEF"])).toMatchObject({ status: 1, stderr: expect.stringMatching(/not an invite link/) });
  expect(hvt(["bot", "x", "--strength", "9"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/one of 1, 2, 3/),
  });
});

test("a bot moves under node --watch, as npm run dev starts the server", async () => {
  const data = tempDir();
  const args = [
    "--watch",
    join(import.meta.dirname, "../../apps/cli/src/main.ts"),
    "serve",
    "--port",
    "0",
    "--data",
    data,
  ];
  const watcher = spawn(process.execPath, args, { env: cleanEnvironment() });
  onTestFinished(async () => {
    watcher.kill();
    await once(watcher, "exit");
    rmSync(data, { recursive: true });
  });
  const api = new Api(/http\S+/.exec(await once(watcher.stdout, "data"))[0]);
  const { id, token } = await api.create({ ...DUEL, side: "operators", opponent: "bot" });
  const { record } = await (await sit(api, id, token)).until((view) => view.record.steps.length > 2);
  expect(record.steps[2].type).toBe("target");
});
