import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { json } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { randomHex } from "@hvt/client";
import { describe, expect, test, vi } from "vitest";
import { LIMITS } from "../../apps/server/src/common/limits.ts";
import { selectPage } from "../../apps/server/src/matches/live-list.ts";
import { hvt } from "../support/process.ts";
import {
  call,
  DUEL,
  duel,
  refusal,
  refused,
  resign,
  serverInProcess,
  serverProcess,
  silent,
  sit,
  TARGET,
} from "../support/table.ts";
import { DAY, handWoundTime } from "../support/time.ts";

const open = (dataDir) => new DatabaseSync(join(dataDir, "hvt.sqlite"));

describe("the store", () => {
  test("one match that no longer replays spoils neither the live list, nor the deadlines, nor the sweep", async () => {
    const time = handWoundTime();
    const { api: before, dataDir, close } = await serverInProcess({ time });
    const [bad, good, badAndOver] = [
      await duel(before, { listed: true }),
      await duel(before, { listed: true }),
      await duel(before),
    ];
    await badAndOver.play(resign("hvt"));
    await close();
    using database = open(dataDir);
    database
      .prepare(`update steps set step = '{"type":"roll","die":9}' where match_id in (?, ?)`)
      .run(bad.id, badAndOver.id);

    const error = vi.fn();
    const { api } = await serverInProcess({ time, dataDir, keepDays: 2, log: { ...silent, error } });
    expect((await api.list()).matches).toMatchObject([{ id: good.id }]);
    expect(await call(api, "GET", `/api/matches/${bad.id}/record`)).toEqual(refused(422, /damaged/));
    await time.pass(7.5 * DAY);
    expect((await api.record(good.id)).steps[2]).toMatchObject({ reason: "timeout" });
    expect((await call(api, "GET", `/api/matches/${badAndOver.id}/record`)).status).toBe(404);
    expect(error.mock.calls).toEqual([[{ match: bad.id }, expect.stringMatching(/no longer replays/)]]);
  });

  test("while another program holds the write lock, writes are refused with that reason, and the rest is served", async () => {
    const { api, dataDir } = await serverInProcess({ log: silent });
    const [table, other] = [await duel(api), await duel(api)];
    using database = open(dataDir);
    database.exec("begin immediate");
    const answered = vi.fn((answer) => answer);
    const move = table.hvt.move(TARGET).then(answered);
    await api.record(other.id);
    expect(answered).not.toHaveBeenCalled();
    expect([await move, await call(api, "GET", "/healthz")]).toEqual([refusal(/locked/), refused(503, /locked/)]);
    const waiting = table.hvt.move(TARGET);
    await api.record(other.id);
    database.exec("rollback");
    expect([await waiting, (await call(api, "GET", "/healthz")).status]).toEqual([{ ok: true }, 200]);
  });

  test("a second server on the same folder, and a read-only database, stop start-up with a sentence", async () => {
    const { server, api } = await serverProcess();
    const start = () => hvt(["serve", "--port", "0", "--data", server.dataDir]);
    expect(start()).toMatchObject({ status: 1, stderr: expect.stringMatching(/another HVT server is using it/) });
    await api.create(DUEL);
    await server.kill("SIGTERM");
    // File modes do not bind root. A later write version in the header makes SQLite open the file read-only for anyone.
    const file = join(server.dataDir, "hvt.sqlite");
    writeFileSync(file, readFileSync(file).fill(3, 18, 19));
    expect(start()).toMatchObject({ status: 1, stderr: expect.stringMatching(/hvt.sqlite .*readonly/) });
  });

  test("the sweep leaves start-up alone, and deletes ten matches at most between two turns of the event loop", async () => {
    const time = handWoundTime();
    const { api, dataDir, close } = await serverInProcess({ time, rateLimit: false });
    await Promise.all(Array.from({ length: 100 }, () => api.create(DUEL)));
    await close();
    await time.pass(8 * DAY);
    using database = open(dataDir);
    const count = () => database.prepare("select count(*) as count from matches").get().count;
    await serverInProcess({ time, dataDir });
    const counts = [count()];
    const passing = time.pass(1);
    while (counts.at(-1) > 0) counts.push(await setImmediate().then(count));
    await passing;
    expect([counts[0], Math.max(...counts.slice(1).map((left, turn) => counts[turn] - left))]).toEqual([100, 10]);
  });

  test("the live list is read from an index that passes over abandoned matches", async () => {
    using database = open((await serverInProcess()).dataDir);
    const { sql, parameters } = selectPage({ movedSince: 1, createdAt: 2, id: "" });
    const [{ detail }] = database.prepare(`explain query plan ${sql}`).all(...parameters);
    expect(detail).toBe("SEARCH matches USING INDEX matches_live (moved_at>?)");
  });
});

describe("what proxies and classrooms send", () => {
  test("a GET that offers an upgrade to h2c is answered as a plain one", async () => {
    const { api } = await serverInProcess();
    const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "" };
    const response = await new Promise((resolve) => get(`${api.url}/api/site`, { headers }, resolve));
    expect([response.statusCode, await json(response)]).toEqual([200, { url: null }]);
  });

  test("a password proxy's Authorization header is no token, and a broken bearer is still refused", async () => {
    const { api } = await serverInProcess();
    const { id, code } = await duel(api);
    const statuses = (authorization) =>
      Promise.all(
        [
          ["GET", `/api/matches/${id}/record`],
          ["POST", `/api/matches/${id}/connect`],
          ["GET", `/api/invites/${code}`],
          ["POST", `/api/matches/${id}/ticket`],
        ].map(async (route) => (await call(api, ...route, { headers: { authorization } })).status),
      );
    expect(await statuses("Basic Y2x1YjpuaWdodA==")).toEqual([200, 200, 200, 401]);
    expect(await statuses("Bearer")).toEqual([401, 401, 401, 401]);
  });

  test("the daily limit on new matches outlasts eight hours at the full rate, and refusals do not count", async () => {
    expect(LIMITS.matchesPerDay / LIMITS.matchesPerMinute).toBeGreaterThan(8 * 60);
    const { api } = await serverInProcess({ limits: { matchesPerDay: 1 } });
    const create = async (body) => (await call(api, "POST", "/api/matches", { body })).status;
    expect([await create({}), await create(DUEL), await create(DUEL)]).toEqual([400, 201, 429]);
  });
});

describe("a request that is sent again with its key", () => {
  test("gets the match, the seat, the ticket and the token that the first try made", async () => {
    const { api, dataDir } = await serverInProcess();
    const thrice = async (ask) => {
      const key = randomHex();
      const answers = [...(await Promise.all([ask(key), ask(key)])), await ask(key)];
      expect(answers).toEqual(Array(3).fill(answers[0]));
      return answers[0];
    };
    const commitments = [await api.commitment(), await api.commitment()];
    const { id, code } = await thrice((key) => api.create({ ...DUEL, commitment: commitments[0], key }));
    const { token } = await thrice((key) => api.join({ code, name: "Jonah", key }));
    const ticket = await thrice((key) => api.ticket(id, token, key));
    const phone = await thrice((key) => api.redeem(id, ticket, key));
    await thrice((key) => api.enqueue({ name: "Ana", browser: "b".repeat(16), commitment: commitments[1], key }));
    expect((await sit(api, id, phone.token)).view).toMatchObject({ seat: 1, code: phone.code });
    using database = open(dataDir);
    const counts = ["matches", "seats", "queue"].map((name) => database.prepare(`select * from ${name}`).all().length);
    expect(counts).toEqual([1, 2, 1]);
    await expect(api.join({ code, name: "Jonah", key: randomHex() })).rejects.toMatchObject({ kind: "seats-taken" });
  });
});
