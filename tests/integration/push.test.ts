import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test } from "vitest";
import { plainBot, resignedRun, setGauntlet, withGauntlets } from "../support/gauntlets.ts";
import { guest, PASSWORD, registered, serverForPlayers } from "../support/players.ts";
import { standInService } from "../support/push.ts";
import { HAND, RAMPART } from "../support/script.ts";
import { arrange, deploy, DUEL, play, refused, resign, silent, sit, TARGET, variable } from "../support/table.ts";
import { DAY, handWoundTime, MINUTE, SECOND } from "../support/time.ts";

const HOUR = 60 * MINUTE;

/** Mara hosts as the HVT, and Jonah has joined. Both are subscribed, and look at the table. */
async function atTable(settings = { daysPerMove: 1 }) {
  const [time, service] = [handWoundTime(), await standInService()];
  onTestFinished(service.close);
  const server = await serverForPlayers({ time, think: plainBot(), pushStandIn: service.origin, log: silent });
  const [mara, jonah] = [await guest(server.api, "Mara"), await guest(server.api, "Jonah")];
  const [toMara, toJonah] = [await service.subscribe(mara), await service.subscribe(jonah)];
  const { id, code, token } = await mara.api.create({ ...DUEL, ...settings });
  const tokens = { hvt: token, operators: (await jonah.api.join({ code, name: "Jonah" })).token };
  const seats = { hvt: await sit(mara.api, id, tokens.hvt), operators: await sit(jonah.api, id, tokens.operators) };

  const file = new DatabaseSync(join(server.dataDir, "hvt.sqlite"), { readOnly: true });
  onTestFinished(() => file.close());
  const rows = (sql) => file.prepare(sql).all();
  const running = () => rows("select key from jobs where kind like 'push-%' and tries > 0");
  /** Winds the time, which stands still while a notification is on its way. */
  const pass = (milliseconds) =>
    time.pass(milliseconds, () => running().length > 0 && expect.poll(running, { interval: 5 }).toEqual([]));
  /** Another feature's job can keep the scheduler busy for a while, so the time is wound on in steps. */
  const soon = (read, step = SECOND) => expect.poll(async () => (await pass(step), read()), { timeout: 20_000 });
  const look = (side, on) => seats[side].request("looking", { on });
  const moves = (...steps) => play(seats, steps);
  const people = { mara, jonah, toMara, toJonah };
  return { ...server, ...people, time, service, id, tokens, seats, rows, pass, soon, look, moves };
}

/** It has just become Jonah's turn, and he is not looking. */
async function atJonahsTurn(settings) {
  const table = await atTable(settings);
  await table.pass(MINUTE);
  await table.look("operators", false);
  await table.moves(TARGET, arrange(), variable());
  return table;
}

test("a player who is away hears of the friend, their turn, the deadline, the end and a rematch, and of no card", async () => {
  const { api, id, tokens, seats, toMara, toJonah, pass, look, moves } = await atTable();
  await look("hvt", false);
  await pass(5 * SECOND);
  await look("hvt", true);
  await moves(TARGET, arrange(), variable());
  seats.operators.close();
  await seats.hvt.until((view) => !view.seats[1].connected);
  await pass(5 * SECOND);
  await pass(18 * HOUR);
  await pass(6 * HOUR);
  await api.rematch(id, tokens.hvt, undefined, true);
  await pass(2 * MINUTE);

  const path = `/m/${id}`;
  expect(toMara.calls).toMatchObject([{ title: "Jonah has joined", body: expect.stringContaining("your turn"), path }]);
  expect(toJonah.titles()).toEqual(["Your turn", "6 hours left to move", "You lost to Mara", "Mara wants a rematch"]);
  const { key } = await api.request("GET", "/api/push/key");
  expect(toJonah.calls[0]).toMatchObject({
    body: "Your match with Mara. You have 24 hours to move.",
    headers: { authorization: expect.stringContaining(`k=${key}`), ttl: "86397" },
  });
  const words = [...toMara.calls, ...toJonah.calls].map(({ title, body }) => title + body).join();
  for (const card of HAND) expect(words).not.toMatch(new RegExp(card.replaceAll("-", "."), "i"));
});

test("each device is told in its own language, which a renewal keeps and a switch changes", async () => {
  const { mara, jonah, toMara, toJonah, pass, look, moves } = await atTable();
  const put = (device, { subscription }, language) =>
    device.api.request("PUT", "/api/me/push", { body: { ...subscription, language } });
  await put(mara, toMara, "es-MX");
  await put(jonah, toJonah, "de");
  await put(jonah, toJonah);
  await Promise.all([look("hvt", false), look("operators", false)]);
  await pass(5 * SECOND);
  await moves(TARGET, arrange(), variable());
  await pass(5 * SECOND);
  await put(jonah, toJonah, "ja");
  await pass(18 * HOUR);
  await put(jonah, toJonah, "tlh");
  await pass(6 * HOUR);

  expect(toMara.titles()).toEqual(["Jonah se ha unido", "Has ganado a Jonah"]);
  expect(toJonah.calls).toMatchObject([
    { title: "Du bist dran", body: "Deine Partie mit Mara. Du hast 24 Stunden für deinen Zug.", lang: "de" },
    { body: "時間切れになると、Maraの勝ちになります。", lang: "ja" },
    { title: "You lost to Mara", lang: "en" },
  ]);
});

test("nothing goes to a player who is looking, across a block, or once it is out of date", async () => {
  const { api, id, tokens, mara, jonah, toMara, toJonah, pass, look, moves } = await atTable();
  await pass(MINUTE);
  await moves(TARGET, arrange(), variable());
  await pass(MINUTE);
  await look("operators", false);
  await moves(deploy(RAMPART), variable(), resign("operators"));
  await api.rematch(id, tokens.hvt);
  await api.refuseRematch(id, tokens.hvt);
  await pass(DAY);
  await api.rematch(id, tokens.hvt);
  await jonah.account.setBlocked(mara.id, true);
  await pass(MINUTE);
  expect([toMara.calls, toJonah.calls]).toEqual([[], []]);
});

test("in a live game, a turn is told only when it is left waiting, and once in five minutes", async () => {
  const { toJonah, pass, moves } = await atJonahsTurn({});
  await pass(10 * SECOND);
  expect(toJonah.calls).toEqual([]);
  await pass(10 * SECOND);
  await moves(deploy(RAMPART), variable());
  await pass(4 * MINUTE);
  expect(toJonah.titles()).toEqual(["Your turn"]);
  await pass(MINUTE);
  expect(toJonah.titles()).toEqual(["Your turn", "Your turn"]);
});

test.each([404, 410])("a subscription is dropped on %i", async (status) => {
  const { jonah, toJonah, pass } = await atJonahsTurn();
  toJonah.answers.push([status]);
  await pass(MINUTE);
  await pass(DAY);
  expect([toJonah.titles(), (await jonah.send("GET", "/api/me/data")).body.notifications]).toEqual([["Your turn"], []]);
});

test("on 429 every notice for the device waits as long as it is asked to, and a redirect is not followed", async () => {
  const { service, toJonah, pass, moves } = await atJonahsTurn();
  const elsewhere = service.newInbox();
  toJonah.answers.push([429, { "retry-after": "600" }], [307, { location: elsewhere.subscription.endpoint }]);
  await pass(5 * SECOND);
  await moves(resign("hvt"));
  await pass(9 * MINUTE);
  expect(toJonah.titles()).toEqual(["Your turn"]);
  await pass(2 * MINUTE);
  await pass(DAY);
  expect([toJonah.titles(), elsewhere.calls]).toEqual([["Your turn", "You beat Mara"], []]);
});

test("a service that never answers holds up no move and no other job, and is tried again after a restart", async () => {
  const { time, service, dataDir, close, toMara, toJonah, look, moves } = await atJonahsTurn();
  toJonah.answers.push(["never"]);
  await time.pass(3 * SECOND);
  await expect.poll(toJonah.titles).toEqual(["Your turn"]);
  await look("hvt", false);
  await moves(resign("operators"));
  toMara.answers.push([503]);
  await time.pass(3 * SECOND);
  await expect.poll(toMara.titles).toEqual(["You beat Jonah"]);
  await close();
  await serverForPlayers({ time, dataDir, pushStandIn: service.origin, log: silent });
  await time.pass(MINUTE);
  await expect.poll(toMara.titles).toEqual(["You beat Jonah", "You beat Jonah"]);
  expect(toMara.calls[1].headers.authorization.split("k=")[1]).toBe(
    toJonah.calls[0].headers.authorization.split("k=")[1],
  );
});

test("a call that is not answered in ten seconds is tried again", async () => {
  const { time, toJonah } = await atJonahsTurn();
  toJonah.answers.push(["never"]);
  await time.pass(3 * SECOND);
  await expect.poll(toJonah.titles).toEqual(["Your turn"]);
  await time.pass(MINUTE);
  await expect.poll(toJonah.titles).toEqual(["Your turn", "Your turn"]);
});

test("without a subscription a move writes no job, and one made in mid-turn is still reminded", async () => {
  const { service, jonah, mara, rows, pass, look, moves } = await atTable();
  for (const { send } of [mara, jonah]) await send("DELETE", "/api/me/push");
  await pass(MINUTE);
  await look("operators", false);
  await moves(TARGET, arrange(), variable());
  expect(rows("select kind from jobs where kind like 'push-%'")).toEqual([]);
  const inbox = await service.subscribe(jonah);
  await pass(SECOND);
  await pass(18 * HOUR);
  expect(inbox.titles()).toEqual(["6 hours left to move"]);
});

test("a subscription is its device's: replaced by the next, kept on signing in, and gone with the session", async () => {
  const { api, service, jonah, mara, toMara, rows, soon } = await atJonahsTurn();
  await registered(api, "Jo_1");
  const inbox = await service.subscribe(jonah);
  await jonah.account.signIn({ handle: "Jo_1", password: PASSWORD });
  await soon(inbox.titles).toEqual(["Your turn"]);
  expect((await jonah.send("GET", "/api/me/data")).body.notifications).toMatchObject([
    { endpoint: inbox.subscription.endpoint },
  ]);

  const sameBrowser = await guest(api, "Ines");
  await sameBrowser.send("PUT", "/api/me/push", toMara.subscription);
  expect((await mara.send("GET", "/api/me/data")).body.notifications).toEqual([]);
  await jonah.account.signOut();
  await sameBrowser.account.delete();
  expect(rows("select endpoint from push_subscriptions")).toEqual([]);
});

test("a builder hears of a run at once, of a rush by its latest, and of neither their own nor a blocked runner's", async () => {
  const { api, mara, toMara, rows, soon } = await atTable();
  const named = (someone, name) => ({ ...withGauntlets(someone), name });
  const [ana, bo, cy, di] = await Promise.all(
    ["Ana", "Bo", "Cy", "Di"].map(async (name) => named(await guest(api, name), name)),
  );
  const id = await setGauntlet(named(mara, "Mara"));
  for (const runner of [named(mara, "Mara"), ana, bo, cy, di]) {
    await resignedRun(runner, id);
    await soon(() => rows("select key from jobs where kind = 'tell-builder'")).toEqual([]);
    if (runner === ana) await soon(toMara.titles).toHaveLength(1);
  }
  expect(toMara.calls).toMatchObject([
    { title: "Ana ran your gauntlet", body: expect.stringContaining("held"), path: `/g/${id}` },
  ]);
  await mara.account.setBlocked(di.id, true);
  await soon(toMara.titles, 5 * MINUTE).toEqual(["Ana ran your gauntlet", "Cy ran your gauntlet"]);
});

test("a subscription needs a player, an endpoint that may be called, and keys that work", async () => {
  const { api, service, mara } = await atTable();
  const { endpoint, keys } = service.newInbox().subscription;
  const put = (body) => mara.send("PUT", "/api/me/push", body);
  await expect(api.request("PUT", "/api/me/push", { body: { endpoint, keys } })).rejects.toMatchObject({ status: 401 });
  expect(await put({ endpoint: api.url, keys })).toEqual(refused(400, /push services/));
  expect(await put({ endpoint: `${endpoint}\0`, keys })).toEqual(refused(400, /push services/));
  expect(await put({ endpoint, keys: { ...keys, p256dh: "B".padEnd(87, "A") } })).toEqual(refused(400, /keys/));
  expect(await put({ endpoint })).toEqual(refused(400, /keys/));
});
