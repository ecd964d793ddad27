import { hash } from "node:crypto";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { MatchConnection, randomHex } from "@hvt/client";
import { describe, expect, onTestFinished, test } from "vitest";
import { ORDER } from "../support/script.ts";
import { arrange, call, DUEL, duel, refusal, refused, resign, serverInProcess, sit, TARGET } from "../support/table.ts";
import { DAY, handWoundTime, MINUTE, SECOND } from "../support/time.ts";

/** A queue in which each newcomer is a millisecond later than the last. */
async function queueServer() {
  const time = handWoundTime();
  const { api, dataDir } = await serverInProcess({ time });
  const isPolling = (token) => {
    using database = new DatabaseSync(join(dataDir, "hvt.sqlite"));
    return database.prepare("select seen_at from queue where token_hash = ?").get(hash("sha256", token)).seen_at > 0;
  };
  /** Joins the queue and starts a poll, which the server either answers or holds open. */
  const enqueue = async (name, side, more, signal) => {
    await time.pass(1);
    const token = await api.enqueue({ name, side, browser: randomHex(), ...more });
    void Promise.allSettled([api.pollQueue(token, signal)]);
    await expect.poll(() => isPolling(token)).toBe(true);
    return token;
  };
  return { api, time, enqueue, isPolling };
}

async function quickMatch({ api, enqueue }) {
  const commitment = await api.commitment();
  const [host, guest] = [
    await enqueue("Ana", "random", { commitment, seed: "0a" }),
    await enqueue("Ben", "hvt", { seed: "ff" }),
  ];
  expect(await api.pollQueue(guest)).toEqual({ offer: commitment });
  const { paired } = await api.acceptOffer(guest, commitment, "0b");
  return { id: paired.id, host, guest, commitment };
}

describe("quick match", () => {
  test("two compatible players are paired with a clock, listed, under the waiter's commitment", async () => {
    const queue = await queueServer();
    const { id, host, guest, commitment } = await quickMatch(queue);
    const { api } = queue;
    expect([await api.pollQueue(host), await api.leaveQueue(guest)]).toEqual([
      { paired: { id, seat: 0 } },
      { paired: { id, seat: 1 } },
    ]);
    const ana = await sit(api, id, host);
    expect(ana.view).toMatchObject({ viewer: "operators", code: null, strangers: true, clock: { hvt: 5 * MINUTE } });
    expect((await api.list()).matches).toMatchObject([{ id }]);
    await ana.move(resign("operators"));
    expect((await api.record(id)).proof).toMatchObject({ commitment, seeds: ["0a", "0b"] });
  });

  test.each([
    ["wants the same side", async ({ enqueue }, more) => enqueue("Ana", "hvt", more)],
    [
      "is in the same browser",
      async ({ enqueue }, more) => enqueue("Ana", "random", { ...more, browser: "b".repeat(32) }),
    ],
    ["never got their token", async ({ api }, more) => api.enqueue({ name: "Ana", browser: randomHex(), ...more })],
    [
      "has hung up",
      async ({ enqueue, isPolling }, more) => {
        const line = new AbortController();
        const token = await enqueue("Ana", "random", more, line.signal);
        line.abort();
        await expect.poll(() => isPolling(token)).toBe(false);
      },
    ],
    ["has cancelled", async ({ api, enqueue }, more) => api.leaveQueue(await enqueue("Ana", "random", more))],
    [
      "has stopped asking",
      async ({ enqueue, time }, more) => (await enqueue("Ana", "random", more), time.pass(5 * SECOND)),
    ],
  ])("nobody is paired with a waiter who %s", async (_, wait) => {
    const queue = await queueServer();
    const commitment = await queue.api.commitment();
    await wait(queue, { commitment });
    const guest = await queue.enqueue("Ben", "hvt", { browser: "b".repeat(32) });
    expect(await queue.api.acceptOffer(guest, commitment)).toEqual({});
  });

  test("of two who accept one waiter, one is paired and the other keeps their place", async () => {
    const { api, enqueue } = await queueServer();
    const commitment = await api.commitment();
    await enqueue("Ana", "operators", { commitment });
    const guests = [await enqueue("Ben", "hvt"), await enqueue("Cy", "hvt")];
    const answers = await Promise.all(guests.map((token) => api.acceptOffer(token, commitment)));
    expect(answers.filter(({ paired }) => paired)).toHaveLength(1);
    expect(await api.pollQueue(await enqueue("Di", "random"))).toHaveProperty("offer");
  });
});

test("a crowd that arrives at once is paired in a few requests each, since no waiter is offered twice", async () => {
  const { api } = await serverInProcess({ time: handWoundTime(), rateLimit: false });
  const offers = [];
  let requests = 0;
  async function wait(name) {
    const token = await api.enqueue({ name, browser: randomHex() });
    for (;;) {
      const news = await api.pollQueue(token);
      if (news.offer) offers.push(news.offer);
      const { paired } = news.offer ? await api.acceptOffer(token, news.offer) : news;
      requests += news.offer ? 2 : 1;
      if (paired) return paired.id;
    }
  }
  const ids = await Promise.all(Array.from({ length: 40 }, (_, index) => wait(`P${index}`)));
  expect([new Set(ids).size, offers.length, new Set(offers).size]).toEqual([20, 20, 20]);
  expect(requests).toBeLessThanOrEqual(3 * 40);
});

describe("the list of live matches", () => {
  test("it has only listed matches that are running, with no code and no hidden card", async () => {
    const { api } = await serverInProcess();
    const [shown, , ended] = [await duel(api, { listed: true }), await duel(api), await duel(api, { listed: true })];
    await api.create({ ...DUEL, listed: true });
    await ended.play(resign("hvt"));
    await shown.play(TARGET, arrange());
    await sit(api, shown.id);
    const list = await api.list();
    expect(list).toEqual({ matches: [{ id: shown.id, watching: 1, record: await api.record(shown.id) }], next: null });
    for (const secret of [shown.code, ORDER[1]]) expect(JSON.stringify(list)).not.toContain(secret);
  });

  test("it is paged, with each match once", async () => {
    const { api } = await serverInProcess({ time: handWoundTime() });
    const made = await Promise.all(
      Array.from({ length: 15 }, () => api.create({ ...DUEL, mode: "solo", listed: true })),
    );
    const first = await api.list();
    const second = await api.list(first.next);
    expect([first.matches.length, second.next]).toEqual([12, null]);
    expect([...first.matches, ...second.matches].map(({ id }) => id).toSorted()).toEqual(
      made.map(({ id }) => id).toSorted(),
    );
    expect(await call(api, "GET", "/api/matches?before=soon")).toEqual(refused(400, /earlier page/));
  });
});

describe("chat", () => {
  async function listener(api, id, token, key) {
    const heard = [];
    const connection = new MatchConnection(api, {
      id,
      token,
      key,
      onChat: ({ name, text }) => heard.push(`${name}: ${text}`),
    });
    onTestFinished(() => connection.close());
    await connection.until();
    const history = async () =>
      (await connection.request("chat-history")).lines.map(({ name, text }) => `${name}: ${text}`);
    return { heard, history, connection, say: (message) => connection.request("say", message) };
  }

  test("players and spectators each have a channel, and none of it reaches the record", async () => {
    const { api } = await serverInProcess();
    const { id, tokens } = await duel(api);
    const [mara, jonah, one, two] = [
      await listener(api, id, tokens.hvt),
      await listener(api, id, tokens.operators),
      await listener(api, id),
      await listener(api, id),
    ];
    await one.say({ text: "psst" });
    await mara.say({ text: "  <b>hi</b>\n there " });
    await jonah.say({ phrase: "luck" });
    const { lines } = await mara.connection.request("chat-history");
    expect(lines.map(({ phrase }) => phrase)).toEqual([undefined, "luck"]);
    const players = ["Mara: <b>hi</b> there", "Jonah: Good luck"];
    expect([await jonah.history(), await two.history()]).toEqual([players, ["Spectator 1: psst"]]);
    expect([jonah.heard, two.heard]).toEqual([players, ["Spectator 1: psst"]]);
    expect(JSON.stringify(await api.record(id))).not.toMatch(/psst|there/);
  });

  test("the players' lines outlast the room and a restart, run on into the rematch, and go 30 days after their match", async () => {
    const time = handWoundTime();
    const { api: before, dataDir, close } = await serverInProcess({ time });
    const table = await duel(before);
    const { id, tokens } = table;
    await table.hvt.request("say", { text: "back at nine" });
    await table.play(resign("hvt"));
    await close();
    const { api } = await serverInProcess({ time, dataDir });
    await time.pass(25 * DAY);
    await api.rematch(id, tokens.hvt);
    const jonah = await listener(api, (await api.rematch(id, tokens.operators)).next, tokens.operators);
    await jonah.say({ text: "here now" });
    expect((await jonah.connection.request("chat-history")).lines).toEqual([
      { seat: 0, name: "Mara", text: "back at nine", mine: false },
      { seat: 1, name: "Jonah", text: "here now", mine: true },
    ]);
    await time.pass(5 * DAY);
    expect(await jonah.history()).toEqual(["Jonah: here now"]);
  });

  test("the last 50 lines are kept", async () => {
    const { api } = await serverInProcess({ rateLimit: false });
    const { id, tokens } = await duel(api);
    const mara = await listener(api, id, tokens.hvt);
    for (let line = 1; line <= 53; line++) await mara.say({ text: String(line) });
    expect(await mara.history()).toEqual(Array.from({ length: 50 }, (_, index) => `Mara: ${index + 4}`));
  });

  test("a spectator with a key is known again, and someone who left a mission hears nothing", async () => {
    const { api } = await serverInProcess();
    const { id, code, token } = await api.create({ ...DUEL, mode: "coop" });
    const [left, key] = [(await api.join({ code, name: "Jonah" })).token, randomHex()];
    const [mara, jonah, watcher] = [
      await listener(api, id, token),
      await listener(api, id, left),
      await listener(api, id, undefined, key),
    ];
    await api.leave(id, left);
    await Promise.all([mara.say({ text: "gone" }), watcher.say({ text: "psst" })]);
    const mine = async (each) =>
      (await (await listener(api, id, undefined, each)).connection.request("chat-history")).lines[0].mine;
    expect([await mine(key), await mine(randomHex())]).toEqual([true, false]);
    expect([await jonah.history(), jonah.heard, await jonah.say({ phrase: "gg" })]).toEqual([
      [],
      [],
      refusal(/have left/),
    ]);
  });

  test("it has a length limit, and a rate limit that a second tab does not lift", async () => {
    const time = handWoundTime();
    const { api } = await serverInProcess({ time });
    const { id, tokens } = await duel(api);
    const [mara, tab] = [await listener(api, id, tokens.hvt), await listener(api, id, tokens.hvt)];
    for (const [message, reason] of [
      [{ text: "x".repeat(141) }, /140/],
      [{ text: " " }, /empty/],
      [{ phrase: "boo" }, /one of hello/],
      [undefined, /must have/],
    ]) {
      expect(await mara.say(message)).toEqual(refusal(reason));
    }
    for (let count = 0; count < 5; count++) expect(await mara.say({ text: "🎲".repeat(140) })).toEqual({ ok: true });
    expect(await tab.say({ phrase: "gg" })).toEqual(refusal(/too fast/));
    await time.pass(10 * SECOND);
    expect(await tab.say({ phrase: "gg" })).toEqual({ ok: true });
  });

  test("strangers get phrases only, until both opt in", async () => {
    const queue = await queueServer();
    const { id, host, guest } = await quickMatch(queue);
    const [ana, ben] = [await listener(queue.api, id, host), await listener(queue.api, id, guest)];
    await ana.connection.request("allow-text", { allow: true });
    expect([await ana.say({ phrase: "hello" }), await ana.say({ text: "hi" })]).toEqual([
      { ok: true },
      refusal(/until every player/),
    ]);
    await ben.connection.request("allow-text", { allow: true });
    expect(await ana.say({ text: "hi" })).toEqual({ ok: true });
  });
});

test("a ticket seats another device once, within minutes, under a token of its own", async () => {
  const time = handWoundTime();
  const { api } = await serverInProcess({ time });
  const { id, tokens } = await duel(api);
  expect((await call(api, "POST", `/api/matches/${id}/ticket`)).status).toBe(401);
  const ticket = await api.ticket(id, tokens.operators);
  await expect(api.record(id, ticket)).rejects.toMatchObject({ status: 401 });
  const { token } = await api.redeem(id, ticket);
  expect([token, ticket]).not.toContain(tokens.operators);
  for (const each of [token, tokens.operators]) expect((await sit(api, id, each)).view.seat).toBe(1);
  await expect(api.redeem(id, ticket)).rejects.toThrow(/has been used/);
  const late = await api.ticket(id, token);
  await time.pass(5 * MINUTE);
  await expect(api.redeem(id, late)).rejects.toThrow(/5 minutes/);
});

test("links unfold with a title and a picture, hold no secret, and seat nobody", async () => {
  const { api } = await serverInProcess({ webDir: join(import.meta.dirname, "../../dist/web") });
  const [lobby, open, closed] = [
    await api.create(DUEL),
    await duel(api, { name: '"><b>$&' }),
    await duel(api, { spectators: false }),
  ];
  const page = async (path) => (await fetch(api.url + path)).text();
  const invite = await page(`/j/${lobby.code}`);
  expect(invite).toContain('property="og:title" content="You are invited to play HVT"');
  expect(invite).toBe(await page("/j/AAAAAA"));
  expect((await api.invite(lobby.code)).side).toBe("operators");
  expect(await page(`/m/${open.id}`)).toContain('content="Watch: Jonah vs &quot;&gt;&lt;b&gt;$&amp;"');
  expect(await page(`/m/${closed.id}`)).not.toContain("Jonah");
  const picture = await fetch(/og:image" content="([^"]+)/.exec(invite)[1]);
  expect(picture.headers.get("content-type")).toBe("image/jpeg");
});

test("a page and its preview follow Accept-Language, and a refusal's sentence does not", async () => {
  const { api } = await serverInProcess({ webDir: join(import.meta.dirname, "../../dist/web") });
  const { id } = await api.create({ ...DUEL, name: "", opponent: "bot" });
  const ask = (path, languages) => fetch(api.url + path, { headers: { "accept-language": languages } });
  const answers = await Promise.all(["fr, ja;q=0.5, de-AT;q=0.8", "ja", "fr"].map((each) => ask(`/m/${id}`, each)));
  const pages = await Promise.all(answers.map((answer) => answer.text()));

  expect(pages.map((page) => /<html lang="(\w+)".*og:title" content="([^"]+)/s.exec(page).slice(1))).toEqual([
    ["de", "Live: Veteran-Bot gegen Spieler 1"],
    ["ja", "観戦：ベテランボット対プレイヤー1"],
    ["en", "Watch: Veteran bot vs Player 1"],
  ]);
  expect(pages[0]).toContain("<noscript>HVT braucht JavaScript");
  expect(answers[0].headers.get("vary")).toContain("Accept-Language");
  expect(await (await ask("/api/nothing", "de")).json()).toMatchObject({ error: "There is no such route." });
});
