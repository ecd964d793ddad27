import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { actorOf } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { expect, test } from "vitest";
import { hvt } from "../support/process.ts";
import {
  arrange,
  caughtUp,
  deploy,
  DUEL,
  duel,
  play,
  positionAt,
  serverProcess,
  sit,
  TARGET,
  variable,
} from "../support/table.ts";

async function backOnline(server, connections) {
  await server.kill();
  await expect.poll(() => connections.every(({ status }) => status === "offline")).toBe(true);
  await server.start();
  await Promise.all(connections.map((each) => each.until()));
}

test("kill -9 in the lobby, with eight cards dealt and just after a roll changes no code, seat, card or roll", async () => {
  const { server, api } = await serverProcess();
  const host = await api.create(DUEL);
  const mara = await sit(api, host.id, host.token);
  await backOnline(server, [mara]);
  expect(mara.view.code).toBe(host.code);

  const guest = await api.join({ code: host.code, name: "Jonah" });
  const seats = { hvt: mara, operators: await sit(api, host.id, guest.token) };
  const survives = async () => {
    const held = () => Object.values(seats).map(({ view }) => [view.seat, view.record]);
    const before = held();
    await backOnline(server, Object.values(seats));
    expect(held()).toEqual(before);
  };
  await caughtUp([mara], 2);
  await play(seats, [TARGET]);
  await survives();
  const { hand, team } = positionAt(mara);
  await play(seats, [arrange(hand.slice(0, 5)), variable(), deploy(team[0].id)]);
  await survives();
  expect(mara.view.record.steps.at(-1).type).toBe("roll");
});

test("a step that was lost with the disk comes out the same when it is made again", async () => {
  const { server, api } = await serverProcess();
  const table = await duel(api);
  const seats = [table.hvt, table.operators];
  await server.kill("SIGTERM");
  const [file, copy] = ["hvt.sqlite", "copy"].map((name) => join(server.dataDir, name));
  cpSync(file, copy);
  const hands = [];
  for (let attempt = 0; attempt < 2; attempt++) {
    await server.start();
    await Promise.all(seats.map((each) => each.until(({ record }) => record.steps.length === 2)));
    await table.play(TARGET);
    hands.push(positionAt(table.hvt).hand);
    expect(await server.kill("SIGTERM")).toBe(0);
    cpSync(copy, file);
  }
  expect(hands[1]).toEqual(hands[0]);
});

test("kill -9 in the thick of many matches loses nothing that anyone was told", async () => {
  const { server, api } = await serverProcess({ flags: ["--no-rate-limit"] });
  const tables = await Promise.all(Array.from({ length: 12 }, () => duel(api, { difficulty: "easy" })));
  let acknowledged = 0;
  let restarts = Promise.resolve();

  async function playThroughKills(table, seed) {
    const random = seededRandom(seed);
    const told = [];
    for (;;) {
      const { record } = await table.hvt.until();
      const step = randomStep(positionAt(table.hvt), random);
      if (!step) return told;
      const mover = table[actorOf(positionAt(table.hvt))];
      const at = record.steps.length;
      await caughtUp([mover], at);
      if (!(await mover.move(step, at)).ok) continue;
      told.push(
        [at, step],
        ...mover.view.record.steps
          .entries()
          .drop(at + 1)
          .filter(([, { type }]) => type !== "arrange"),
      );
      if ([15, 50, 90].includes(++acknowledged)) restarts = restarts.then(() => server.restart());
      await caughtUp([table.hvt], at + 1);
    }
  }

  const told = await Promise.all(tables.map(playThroughKills));
  await restarts;
  expect(acknowledged).toBeGreaterThan(90);
  for (const [index, { id }] of tables.entries()) {
    const { steps } = await api.record(id);
    expect(told[index].map(([at]) => [at, steps[at]])).toEqual(told[index]);
  }
});

test("a database from a newer version, or a file that is none, is named and left alone", async () => {
  const { server } = await serverProcess();
  await server.kill("SIGTERM");
  const file = join(server.dataDir, "hvt.sqlite");
  const start = () => hvt(["serve", "--port", "0", "--data", server.dataDir]);
  const database = new DatabaseSync(file);
  database.exec("insert into kysely_migration values ('9999-future', '2999-01-01T00:00:00.000Z')");
  database.close();
  expect(start()).toMatchObject({ status: 1, stderr: expect.stringMatching(/hvt.sqlite .*newer version/) });
  writeFileSync(file, "a shopping list ".repeat(100));
  expect(start()).toMatchObject({ status: 1, stderr: expect.stringMatching(/hvt.sqlite .*not a database/) });
});

test("a port in use stops start-up with a sentence", async () => {
  const { server } = await serverProcess();
  const { status, stderr } = hvt(["serve", "--data", join(server.dataDir, "other")], { PORT: String(server.port) });
  expect([status, stderr]).toEqual([
    1,
    `Port ${server.port} is in use. Stop what is using it, or choose another with --port.\n`,
  ]);
});
