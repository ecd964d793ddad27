import { MatchConnection, randomHex } from "@hvt/client";
import { seededRandom } from "@hvt/rules/testing";
import { expect, onTestFinished, test } from "vitest";
import { duelAcross, startCluster, storedSteps, usePostgres } from "../support/cluster.ts";
import { query } from "../support/services.ts";
import { call, caughtUp, DUEL, playOut, refused, resign, sit, TARGET } from "../support/table.ts";

const postgres = usePostgres();

test("an invite, the live list, chat, a ticket and a rematch work between processes", async () => {
  const { one, two, ownerOf } = await startCluster(postgres);
  const table = await duelAcross(one.api, two.api, { listed: true });
  const { id, tokens } = table;
  expect(await ownerOf(id)).toBe(one);

  const heard = [];
  const { token } = await two.api.redeem(id, await two.api.ticket(id, tokens.operators));
  const phone = new MatchConnection(one.api, { id, token, onChat: ({ text }) => heard.push(text) });
  onTestFinished(() => phone.close());
  expect(await phone.until()).toMatchObject({ viewer: "operators" });
  await table.hvt.request("say", { phrase: "luck" });
  await expect.poll(() => heard).toEqual(["Good luck"]);

  await sit(two.api, id);
  await expect.poll(async () => (await two.api.list()).matches).toMatchObject([{ id, watching: 1 }]);

  await playOut(table, seededRandom(1));
  expect(await two.api.rematch(id, tokens.operators)).toEqual({ next: null });
  const { next } = await one.api.rematch(id, tokens.hvt);
  expect(await table.operators.until((view) => view.next)).toMatchObject({ next });
  expect((await sit(two.api, next, tokens.hvt)).view.viewer).toBe("operators");
});

test("quick match pairs players who wait at different processes, each of them once", async () => {
  const { one, two } = await startCluster(postgres);
  async function wait(api, name) {
    const token = await api.enqueue({ name, browser: randomHex() });
    for (;;) {
      const news = await api.pollQueue(token);
      const { paired } = news.offer ? await api.acceptOffer(token, news.offer) : news;
      if (paired) return (await sit(api, paired.id, token)) && paired;
    }
  }
  const pairs = await Promise.all(
    Array.from({ length: 10 }, (_, index) => wait([one, two][index % 2].api, `P${index}`)),
  );
  const seats = Object.values(Object.groupBy(pairs, ({ id }) => id)).map((pair) => pair.map(({ seat }) => seat).sort());
  expect(seats).toEqual(Array(5).fill([0, 1]));
});

test("a co-op start, a leaver, a closed lobby, a bot and a clock reach the room from the other process", async () => {
  const { one, two } = await startCluster(postgres);
  const timed = await duelAcross(one.api, two.api, { clock: 10 });

  const host = await two.api.create({ ...DUEL, mode: "coop" });
  const mara = await sit(one.api, host.id, host.token);
  const guest = await two.api.join({ code: host.code, name: "Jonah" });
  await two.api.start(host.id, host.token);
  await caughtUp([mara], 4);
  await two.api.leave(host.id, guest.token);
  await mara.until(({ seats }) => seats[1].left);

  const lobby = await one.api.create(DUEL);
  const waiting = await sit(one.api, lobby.id, lobby.token);
  await two.api.closeLobby(lobby.id, lobby.token);
  await expect.poll(() => waiting.error?.status).toBe(404);

  const practice = await one.api.create({ ...DUEL, side: "operators", opponent: "bot", strength: 1 });
  await sit(one.api, practice.id);
  await caughtUp([await sit(two.api, practice.id, practice.token)], 3);

  await caughtUp([timed.operators], 3);
  expect(timed.operators.view.record.steps[2]).toEqual({ type: "forfeit", side: "hvt", reason: "timeout" });
});

test("processes that open one room at the same moment end up with one room", async () => {
  const { one, two } = await startCluster(postgres);
  for (let race = 0; race < 15; race++) {
    const { id } = await one.api.create(DUEL);
    const watchers = await Promise.all([one, two, one, two].map(({ api }) => sit(api, id)));
    await Promise.all(watchers.map((each) => each.until(({ watching }) => watching === 4)));
  }
  expect(one.output + two.output).not.toContain("dropped");
});

test("a change that nobody announced still reaches the room, and no answer is stale meanwhile", async () => {
  const { one, two, database } = await startCluster(postgres);
  const [asked, left] = [await duelAcross(one.api, two.api), await duelAcross(one.api, two.api)];
  await query(database, "insert into steps select id, 2, $1, 0 from matches", [JSON.stringify(resign("operators"))]);
  await query(database, "update matches set revision = revision + 1");
  expect((await one.api.record(asked.id)).steps[2]).toEqual(resign("operators"));
  await caughtUp([left.hvt, left.operators], 3);
  expect(await left.hvt.move(TARGET)).toMatchObject({ ok: false });
  expect(await storedSteps(database, left.id)).toHaveLength(3);
});

test("the processes count an address's requests together, and each by itself while Redis is away", async () => {
  const { one, two, redis } = await startCluster(postgres, { flags: [] });
  const guess = ({ api }) => call(api, "GET", "/api/invites/222222");
  const guesses = async (count, game) => {
    for (let index = 0; index < count; index++) expect((await guess(game)).status).toBe(404);
  };
  await guesses(30, one);
  await guesses(30, two);
  expect([await guess(one), await guess(two)]).toEqual(Array(2).fill(refused(429, /wrong codes/)));
  await redis.stop();
  await guesses(60, one);
  expect(await guess(one)).toEqual(refused(429, /wrong codes/));
});

test("a page from one process may open a socket to the other", async () => {
  const { one, two } = await startCluster(postgres);
  const policy = async () => (await fetch(one.url)).headers.get("content-security-policy");
  await expect.poll(policy).toContain(`ws://127.0.0.1:${two.port}`);
  const ask = async (origin) => (await call(two.api, "GET", "/api/site", { headers: { origin } })).status;
  await expect.poll(() => ask(one.url)).toBe(200);
  expect(await ask("https://elsewhere.example")).toBe(403);
});
