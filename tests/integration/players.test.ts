import { DatabaseSync } from "node:sqlite";
import { join } from "node:path";
import { MatchConnection, randomHex } from "@hvt/client";
import { PRESETS } from "@hvt/rules";
import { fairChance } from "@hvt/server";
import { expect, onTestFinished, test } from "vitest";
import { seededRandom } from "@hvt/rules/testing";
import { guest, PASSWORD, registered, serverForPlayers, signedIn, unseated } from "../support/players.ts";
import { call, DUEL, duel, playOut, refused, resign, sit, TARGET } from "../support/table.ts";
import { DAY, handWoundTime, MINUTE, SECOND } from "../support/time.ts";

const RATED = { ...DUEL, legs: 2, options: PRESETS.versus, rated: true };
const idsOf = ({ matches }) => matches.map(({ id }) => id);

async function duelOf(host, other, settings = DUEL) {
  const { id, code, token } = await host.api.create(settings);
  const tokens = [token, (await other.api.join({ code, name: "Jonah" })).token];
  return { id, tokens, seats: [await sit(host.api, id, tokens[0]), await sit(other.api, id, tokens[1])] };
}

async function rematchOf(api, { id, tokens, seats }) {
  await seats[0].move(resign("hvt"));
  await api.rematch(id, tokens[0]);
  return (await api.rematch(id, tokens[1])).next;
}

const enqueue = ({ api }, legs = 1) => api.enqueue({ name: "", browser: randomHex(), legs });

test("a rated series needs Medium Versus and two players, has no aids, and passes that on", async () => {
  const { api } = await serverForPlayers({ chance: fairChance });
  const [mara, jonah] = [await registered(api, "Mara"), await guest(api, "Jonah")];
  for (const change of [{ legs: 1 }, { difficulty: "hard" }, { options: PRESETS.tactical }])
    expect(await mara.send("POST", "/api/matches", { ...RATED, ...change })).toEqual(refused(400, /Medium Versus/));
  await expect(api.create(RATED)).rejects.toMatchObject({ kind: "rated-needs-player" });
  const { code } = await mara.api.create(RATED);
  expect(await api.invite(code)).toMatchObject({ rated: true, aids: false });
  await expect(api.join({ code, name: "" })).rejects.toMatchObject({ kind: "rated-needs-player" });
  await expect(mara.api.join({ code, name: "" })).rejects.toMatchObject({ kind: "rated-against-self" });
  const next = await rematchOf(api, await duelOf(mara, jonah, RATED));
  const seats = [
    { player: mara.id, handle: "Mara", rated: true },
    { player: jonah.id, handle: "", rated: true },
  ];
  expect((await sit(api, next)).view).toMatchObject({ rated: true, aids: false, seats });
});

test("a quick series is rated for the seat that has a player, and not for one that is claimed later", async () => {
  const { api } = await serverForPlayers({ chance: fairChance });
  const [mara, late] = [await guest(api, "Mara"), await guest(api, "Jonah")];
  const tokens = [await enqueue(mara, 2), await enqueue({ api }, 2)];
  const pair = async (token) => {
    for (;;) {
      const news = await api.pollQueue(token);
      const { paired } = news.offer ? await api.acceptOffer(token, news.offer) : news;
      if (paired) return paired;
    }
  };
  const [{ id, seat }] = await Promise.all(tokens.map(pair));
  await late.account.claim(tokens.map((token) => ({ id, token })));
  const { owners } = await api.record(id);
  expect([owners[seat], owners[1 - seat]]).toEqual([{ player: mara.id, rated: true }, { player: late.id }]);
});

test("old seats are claimed by their tokens, with their rematches", async () => {
  const { api } = await serverForPlayers();
  const table = await duelOf({ api }, { api });
  const next = await rematchOf(api, table);
  const mara = await guest(api, "Mara");
  const junk = [
    { id: table.id, token: "wrong" },
    { id: "\0", token: "" },
    { id: randomHex(), token: "gone" },
  ];
  await mara.account.claim(junk);
  expect(await mara.send("POST", `/api/matches/${table.id}/seat`)).toEqual(refused(403, /no seat/));
  await mara.account.claim([...junk, { id: table.id, token: table.tokens[0] }]);
  expect((await mara.account.history()).matches).toMatchObject([
    { id: next, seat: 0, status: "playing", result: null, yourTurn: false },
    { id: table.id, seat: 0, status: "over", result: "lost" },
  ]);
  expect(idsOf(await mara.account.unfinished())).toEqual([next]);
});

test("a nameless seat is called by its player's handle once they have one", async () => {
  const { api } = await serverForPlayers();
  const nameless = await guest(api, "");
  const [own, loose] = [await nameless.api.create({ ...DUEL, name: "" }), await api.create({ ...DUEL, name: "" })];
  const hosts = () => Promise.all([own, loose].map(async ({ code }) => (await api.invite(code)).host));
  expect(await hosts()).toEqual(["Player 1", "Player 1"]);
  await nameless.account.register({ handle: "Mara", password: PASSWORD });
  await nameless.account.claim([{ id: loose.id, token: loose.token }]);
  expect(await hosts()).toEqual(["Mara", "Mara"]);
});

test("history is paged, shows no hidden card, and leaves out a match that was called off", async () => {
  const time = handWoundTime();
  const { api } = await serverForPlayers({ time });
  const [mara, jonah] = [await guest(api, "Mara"), await guest(api, "Jonah")];
  const table = await duelOf(mara, jonah);
  await table.seats[0].move(TARGET);
  const [{ record, yourTurn }] = (await mara.account.history()).matches;
  expect([record, yourTurn]).toEqual([await api.record(table.id), true]);
  const calledOff = await rematchOf(api, table);
  await time.pass(MINUTE);
  await api.callOff(calledOff, table.tokens[0]);
  const ids = [table.id];
  while (ids.length < 23) {
    await time.pass(1);
    ids.unshift((await mara.api.create(DUEL)).id);
  }
  const first = await mara.account.history();
  const second = await mara.account.history(first.next);
  expect([...idsOf(first), ...idsOf(second), second.next]).toEqual([...ids, null]);
});

test("any number of devices take the seat as often as they like, and unseat nobody", async () => {
  const { api } = await serverForPlayers();
  const mara = await registered(api, "Mara");
  const { id, tokens, seats } = await duelOf(mara, { api }, { ...DUEL, spectators: false });
  for (let count = 0; count < 10; count++) {
    const { account } = await signedIn(api, "Mara");
    expect(await account.seat(id)).toEqual(await account.seat(id));
  }
  await api.ticket(id, tokens[0]);
  expect(await seats[0].move(TARGET)).toEqual({ ok: true });
});

test("a ticket from a first leg opens the second", async () => {
  const { api } = await serverForPlayers({ chance: fairChance });
  const table = await duel(api, { legs: 2 });
  await playOut(table, seededRandom(1));
  const ticket = await api.ticket(table.id, table.tokens.operators);
  await api.rematch(table.id, table.tokens.hvt);
  const { next } = await api.rematch(table.id, table.tokens.operators);
  expect(await api.redeem(table.id, ticket)).toMatchObject({ id: next, seat: 1 });
  await expect(api.redeem(table.id, ticket)).rejects.toMatchObject({ kind: "ticket-spent" });
});

test("signing out, here or from afar, takes that device's seats and sockets, in rematches too", async () => {
  const { api } = await serverForPlayers();
  const mara = await registered(api, "Mara");
  const phone = await signedIn(api, "Mara", {
    "user-agent": "Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0",
  });
  const table = await duelOf(mara, { api });
  await table.seats[0].request("say", { phrase: "luck" });
  const next = await rematchOf(api, table);
  const { token } = await phone.account.seat(table.id);
  const [here, there] = [await sit(api, next, table.tokens[0]), await sit(api, next, token)];
  const waiting = await enqueue(mara);

  await mara.account.signOut();
  expect(await unseated(here)).toMatchObject({ kind: "wrong-token" });
  await expect(api.record(table.id, table.tokens[0])).rejects.toMatchObject({ kind: "wrong-token" });
  await expect(api.pollQueue(waiting)).rejects.toMatchObject({ kind: "not-in-queue" });
  expect(await there.request("chat-history")).toMatchObject({ lines: [{ mine: true }] });

  await mara.account.signIn({ handle: "Mara", password: PASSWORD });
  const other = (await mara.account.devices()).find(({ current }) => !current);
  expect(other).toMatchObject({ browser: "Firefox", system: "Android" });
  await (await guest(api, "Stranger")).account.signOutDevice(other.id);
  expect(await phone.account.me()).not.toBeNull();
  await mara.account.signOutDevice(other.id);
  expect([(await unseated(there)).kind, await phone.account.me()]).toEqual(["wrong-token", null]);
  expect((await sit(api, next, (await mara.account.seat(next)).token)).view.seat).toBe(0);
});

test("a session that expires in mid-match says so, and costs no seat or move", async () => {
  const time = handWoundTime();
  const { api, dataDir } = await serverForPlayers({ time });
  const mara = await registered(api, "Mara");
  const { id, tokens } = await duelOf(mara, { api });
  using file = new DatabaseSync(join(dataDir, "hvt.sqlite"));
  file.prepare("update sessions set seen_at = ?").run(time.now() - 181 * DAY);
  expect(await mara.send("GET", "/api/me")).toEqual(refused(401, /expired/));
  await (await signedIn(api, "Mara")).account.signOut();
  expect(await (await sit(mara.api, id, tokens[0])).move(TARGET)).toEqual({ ok: true });
});

test("signing in brings a guest's matches and blocks along, and their seat stays in use", async () => {
  const time = handWoundTime();
  const { api } = await serverForPlayers({ time });
  const [mara, phone, jonah] = [await registered(api, "Mara_7"), await guest(api, "M"), await guest(api, "Jonah")];
  const { id, seats } = await duelOf(phone, jonah);
  await phone.account.setBlocked(jonah.id, true);
  await phone.account.signIn({ handle: "Mara_7", password: PASSWORD });
  expect(idsOf(await mara.account.history())).toEqual([id]);
  const told = await seats[1].until((view) => view.seats[0].handle === "Mara_7");
  expect(told.seats[0].name).toBe("Mara_7");
  await time.pass(5 * SECOND);
  expect(await seats[0].move(TARGET)).toEqual({ ok: true });
  expect(await mara.account.blocked()).toEqual([{ id: jonah.id, name: "Jonah", handle: null }]);
  await phone.account.signOut();
  expect(await unseated(seats[0])).toMatchObject({ kind: "wrong-token" });
});

test("a player downloads their data and deletes themselves; their matches stay, without their name", async () => {
  const { api, dataDir } = await serverForPlayers();
  const mara = await registered(api, "Mara");
  const { id, seats } = await duelOf(mara, { api });
  await seats[0].request("say", { phrase: "luck" });
  const data = await mara.account.data();
  expect(data).toMatchObject({ player: { handle: "Mara" }, devices: [{}], matches: [{ id }] });
  expect(JSON.stringify(data)).not.toMatch(/scrypt|_hash/);
  await mara.account.delete();
  expect(await unseated(seats[0])).toMatchObject({ kind: "wrong-token" });
  const view = await seats[1].until((now) => now.seats[0].name === "Deleted player");
  expect(view.record.steps.at(-1)).toEqual(resign("hvt"));
  using file = new DatabaseSync(join(dataDir, "hvt.sqlite"));
  const left = [
    view,
    await api.record(id),
    await seats[1].request("chat-history"),
    file.prepare("select * from chat_lines").all(),
  ];
  expect(JSON.stringify(left)).not.toContain("Mara");
  expect((await registered(api, "Mara")).id).not.toBe(mara.id);
});

test("a blocked player is not heard, and is paired with the blocker by no rematch, invite or queue", async () => {
  const { api } = await serverForPlayers();
  const [mara, jonah] = [await guest(api, "Mara"), await guest(api, "Jonah")];
  const { id, tokens, seats } = await duelOf(mara, jonah);
  const heard = [];
  const ear = new MatchConnection(api, { id, token: tokens[0], onChat: ({ text }) => heard.push(text) });
  onTestFinished(() => ear.close());
  await ear.until();
  expect(await mara.send("PUT", `/api/me/blocks/${mara.id}`)).toEqual(refused(400, /yourself/));
  await mara.account.setBlocked(jonah.id, true);
  await seats[1].request("say", { text: "boo" });
  await ear.request("say", { text: "bye" });
  expect([heard, (await ear.request("chat-history")).lines.length]).toEqual([["bye"], 1]);
  await seats[0].move(resign("hvt"));
  expect(await call(api, "POST", `/api/matches/${id}/rematch`, { token: tokens[1] })).toEqual(refused(403, /blocked/));
  const { code } = await mara.api.create(DUEL);
  await expect(jonah.api.join({ code, name: "" })).rejects.toMatchObject({ kind: "kept-apart" });

  const waiting = [await enqueue(jonah), await enqueue(mara), await enqueue(mara)];
  expect(await Promise.all(waiting.map((token) => api.pollQueue(token)))).toEqual([{}, {}, {}]);
  await mara.account.setBlocked(jonah.id, false);
  expect(await Promise.all(waiting.map((token) => api.pollQueue(token)))).toContainEqual({ offer: expect.any(String) });
});
