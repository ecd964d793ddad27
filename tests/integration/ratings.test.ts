import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { randomHex } from "@hvt/client";
import { expect, onTestFinished, test } from "vitest";
import { ratingOf } from "@hvt/solver/rating";
import { atSecondLeg, guest, playFairly, RATED, registered, scoresFrom, seated, settled } from "../support/rated.ts";
import { ratingsSuite } from "../support/ratings-suite.ts";
import { play, resign, serverInProcess, serverProcess, sit } from "../support/table.ts";
import { DAY, handWoundTime, MINUTE, SECOND } from "../support/time.ts";

const FORFEIT = { cost: 0.5, stake: 0.5 };

function databaseIn(dataDir) {
  const db = new DatabaseSync(join(dataDir, "hvt.sqlite"), { timeout: 5000 });
  onTestFinished(() => db.close());
  return db;
}

ratingsSuite(() => ({}));

test("a server that is killed between the last step and the job rates the series once, whichever job runs first", async () => {
  const { server, api } = await serverProcess({ script: { wound: true } });
  const [mara, jonah] = [await registered(api, "Mara"), await guest(api, "Jonah")];
  const first = await seated(api, jonah, mara);
  const played = await atSecondLeg(api, first);
  await playFairly(played);
  await server.kill();
  const db = databaseIn(server.dataDir);
  const jobs = "jobs where kind = 'record-result'";
  expect(db.prepare(`select key from ${jobs}`).all()).toEqual([{ key: first.id }]);
  expect(db.prepare("select * from results").all()).toEqual([]);

  // As if its process had claimed it, and then died.
  db.exec(`update jobs set tries = 1, due_at = due_at + ${MINUTE} where kind = 'record-result'`);
  await server.start();
  const tick = () => server.pass(0);
  await server.pass(SECOND);
  const resigned = await seated(api, mara, jonah);
  await play(resigned, [resign("hvt")]);
  expect((await settled(api, resigned, 0, tick)).seats[0].rating).toBe(1000);
  expect((await api.ratings(played.id)).work).toBe("waiting");
  await server.pass(MINUTE);
  await settled(api, played, 1, tick);
  const [, score] = scoresFrom((await api.series(first.id)).records);
  const history = [ratingOf([score]), ratingOf([score, FORFEIT])];
  expect(history[0]).toBeGreaterThan(history[1]);
  const profile = await mara.profile();
  expect(profile).toMatchObject({ rating: history[1], ratedSeries: 2, history: history.map((rating) => ({ rating })) });

  // As if it had died with all written, and its job not yet removed.
  db.prepare("insert into jobs values ('record-result', ?, 0, 1)").run(first.id);
  await server.restart();
  await settled(api, played, 1, () => server.pass(SECOND));
  expect(await mara.profile()).toEqual(profile);
  expect(await (await fetch(`${api.url}/@mara`)).text()).toContain(`content="@Mara: ${history[1]}, provisional"`);
});

test("a match outlasts KEEP_DAYS until it is rated, and a job that was set aside is told as failed", async () => {
  const time = handWoundTime();
  const { api, dataDir } = await serverInProcess({ time, keepDays: 1 });
  const [mara, jonah] = [await guest(api, "Mara"), await guest(api, "Jonah")];
  const [late, failed] = [await seated(api, mara, jonah), await seated(api, mara, jonah)];
  for (const table of [late, failed]) await play(table, [resign("hvt")]);
  const postpone = databaseIn(dataDir).prepare("update jobs set due_at = ? where kind = 'record-result' and key = ?");
  postpone.run(time.now() + 3 * DAY, late.id);
  postpone.run(null, failed.id);
  expect((await api.ratings(failed.id)).work).toBe("failed");

  time.jump(2 * DAY);
  await time.pass(SECOND);
  await expect(api.record(failed.id)).rejects.toMatchObject({ status: 404 });
  time.jump(DAY);
  await expect.poll(async () => (await time.pass(SECOND), (await mara.get("/me")).rating)).toBe(1000);
});

test("a rated series against a bot has no aids, and keeps a record against that bot", async () => {
  const { api } = await serverInProcess();
  const mara = await guest(api, "Mara");
  const resignTo = async (strength) => {
    const { id, token } = await mara.create({ ...RATED, name: "Mara", side: "hvt", opponent: "bot", strength });
    const [seat, watcher] = [await sit(api, id, token), await sit(api, id)];
    expect([seat.view, watcher.view]).toMatchObject(Array(2).fill({ rated: true, aids: false }));
    await seat.move(resign("hvt"));
    return settled(api, { id, tokens: [token] });
  };
  await resignTo(1);
  await resignTo(3);
  const { seats, record } = await resignTo(3);
  expect(record).toEqual({ win: 0, draw: 0, loss: 2 });
  expect(seats.map(({ rating }) => rating)).toEqual([1000, (await api.leaderboard()).bots[0].rating]);
});

test("quick match pairs the nearer rating, and rates the series", async () => {
  const time = handWoundTime();
  const { api, dataDir } = await serverInProcess({ time });
  const rate = databaseIn(dataDir).prepare("update players set rating = ? where id = ?");

  async function arrive(name, rating) {
    const player = await guest(api, name);
    rate.run(rating, player.id);
    return player.enqueue({ name, legs: 2, browser: randomHex(), commitment: await api.commitment() });
  }

  const polls = [];
  for (const [name, rating] of Object.entries({ Strong: 1900, Weak: 1100 })) {
    polls.push(api.pollQueue(await arrive(name, rating)));
    await time.pass(10);
  }
  const token = await arrive("Alike", 1850);
  const { offer } = await api.pollQueue(token);
  const { paired } = await api.acceptOffer(token, offer);
  expect(await api.record(paired.id)).toMatchObject({ rated: true, players: [{ name: "Strong" }, { name: "Alike" }] });
  await time.pass(2 * SECOND);
  await Promise.all(polls);
});
