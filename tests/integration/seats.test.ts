import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_OPTIONS, writtenOptions } from "@hvt/rules";
import { describe, expect, test } from "vitest";
import { HAND } from "../support/script.ts";
import {
  arrange,
  call,
  DUEL,
  duel,
  positionAt,
  refused,
  resign,
  serverInProcess,
  silent,
  sit,
  TARGET,
} from "../support/table.ts";
import { DAY, handWoundTime } from "../support/time.ts";

describe("invites", () => {
  test("an invite describes the match and seats nobody; joining deals it", async () => {
    const { api } = await serverInProcess();
    const { status, body: host } = await call(api, "POST", "/api/matches", { body: DUEL });
    expect([status, host.code]).toEqual([201, expect.stringMatching(/^[2-9A-HJKMNP-Z]{6}$/)]);
    const lobby = await sit(api, host.id, host.token);
    expect(await api.invite(host.code)).toMatchObject({
      mode: "duel",
      difficulty: "medium",
      options: writtenOptions(DEFAULT_OPTIONS),
      host: "Mara",
      side: "operators",
      id: host.id,
    });
    expect(lobby.view).toMatchObject({ code: host.code, seat: 0, seats: [{ name: "Mara" }], record: { steps: [] } });

    const typed = ` ${host.code.slice(0, 3).toLowerCase()} – ${host.code.slice(3)} `;
    await api.join({ code: typed, name: " mara " });
    const view = await lobby.until(({ record }) => record.steps.length === 2);
    expect(view.seats).toMatchObject([
      { name: "Mara", connected: true },
      { name: "mara (2)", side: "operators", connected: false },
    ]);
    expect((await api.invite(host.code)).side).toBeNull();
  });

  test("of three who join at once, one is seated and the others may watch", async () => {
    const { api } = await serverInProcess();
    const { id, code } = await api.create(DUEL);
    const answers = await Promise.all(
      ["A", "B", "C"].map((name) => call(api, "POST", "/api/join", { body: { code, name } })),
    );
    expect(answers.filter(({ status }) => status !== 200)).toEqual(Array(2).fill(refused(409, /taken/, { id })));
  });

  test("a lobby keeps for seven days, and a match that has begun outlasts that", async () => {
    const time = handWoundTime();
    const { api } = await serverInProcess({ time });
    const [lobby, table] = [await api.create(DUEL), await duel(api)];
    await time.pass(7 * DAY);
    expect((await api.invite(lobby.code)).side).toBe("operators");
    await time.pass(1);
    expect(await call(api, "POST", "/api/join", { body: { code: lobby.code, name: "Late" } })).toEqual(
      refused(404, /7 days/),
    );
    expect((await call(api, "POST", `/api/matches/${lobby.id}/connect`, lobby)).status).toBe(404);
    expect((await api.invite(table.code)).id).toBe(table.id);
  });

  test("the host can close a lobby, but not a match that has begun", async () => {
    const { api } = await serverInProcess();
    const [lobby, table] = [await api.create(DUEL), await duel(api)];
    const watcher = await sit(api, lobby.id);
    expect((await call(api, "DELETE", `/api/matches/${lobby.id}`)).status).toBe(401);
    await api.closeLobby(lobby.id, lobby.token);
    await expect(watcher.until(() => false)).rejects.toMatchObject({ status: 404 });
    await expect(api.invite(lobby.code)).rejects.toMatchObject({ status: 404 });
    await expect(api.closeLobby(table.id, table.tokens.hvt)).rejects.toMatchObject({ status: 409 });
  });
});

describe("seats", () => {
  test("a wrong token is a 401, and the id never takes a seat", async () => {
    const { api } = await serverInProcess();
    const [{ id }, other] = [await api.create(DUEL), await api.create(DUEL)];
    for (const [method, route] of [
      ["POST", "connect"],
      ["GET", "record"],
      ["POST", "rematch"],
    ]) {
      expect((await call(api, method, `/api/matches/${id}/${route}`, { token: other.token })).status).toBe(401);
    }
    expect((await call(api, "GET", `/api/invites/${other.code}`, { token: "wrong" })).status).toBe(401);
    expect((await call(api, "POST", "/api/join", { body: { code: id, name: "Eve" } })).status).toBe(404);
    expect((await sit(api, id)).view).toMatchObject({ seat: null, code: null, viewer: "spectator" });
  });

  test("a match that is closed to spectators gives its id to players alone", async () => {
    const { api } = await serverInProcess();
    const { id, code, tokens } = await duel(api, { spectators: false });
    expect(await api.invite(code)).not.toHaveProperty("id");
    expect((await api.invite(code, tokens.operators)).id).toBe(id);
    expect(await call(api, "POST", "/api/join", { body: { code, name: "Eve" } })).toEqual(refused(409, /taken/));
    expect(await call(api, "POST", `/api/matches/${id}/connect`)).toEqual(refused(403, /closed to spectators/));
    expect(await call(api, "GET", `/api/matches/${id}/record`)).toEqual(refused(403, /closed to spectators/));
  });

  test("a seat is connected while any of its tabs is, and spectators are counted", async () => {
    const { api } = await serverInProcess();
    const table = await duel(api);
    const [tab, watcher] = await Promise.all([
      sit(api, table.id, table.tokens.operators),
      sit(api, table.id),
      sit(api, table.id),
    ]);
    await table.hvt.until(({ watching }) => watching === 2);
    table.operators.close();
    watcher.close();
    expect((await table.hvt.until(({ watching }) => watching === 1)).seats[1].connected).toBe(true);
    tab.close();
    await table.hvt.until(({ seats }) => !seats[1].connected);
  });

  test("a crowd is counted too, as it comes and as it goes", async () => {
    const faults = [];
    const { api } = await serverInProcess({ log: { ...silent, error: (fault) => faults.push(fault) } });
    const table = await duel(api);
    const crowd = await Promise.all(Array.from({ length: 70 }, () => sit(api, table.id)));
    await table.hvt.until(({ watching }) => watching === 70);
    for (const watcher of crowd.slice(3)) watcher.close();
    await expect.poll(() => table.hvt.view.watching).toBe(3);
    expect(faults).toEqual([]);
  });

  test("the store holds no token", async () => {
    const { api, dataDir } = await serverInProcess();
    const { id, tokens } = await duel(api);
    const stored = readdirSync(dataDir)
      .map((name) => readFileSync(join(dataDir, name), "latin1"))
      .join();
    expect([id, tokens.hvt, tokens.operators].map((text) => stored.includes(text))).toEqual([true, false, false]);
  });
});

test("a rematch is made once, swaps sides, keeps the score and takes over the invite", async () => {
  const { api } = await serverInProcess();
  const table = await duel(api);
  const { id, code, tokens } = table;
  await expect(api.rematch(id, tokens.hvt)).rejects.toMatchObject({ status: 409 });
  await table.play(TARGET, arrange(), resign("hvt"));
  expect([await api.rematch(id, tokens.hvt), await api.rematch(id, tokens.hvt)]).toEqual([
    { next: null },
    { next: null },
  ]);
  await table.operators.until(({ seats }) => seats[0].wantsRematch);

  const [first, second] = await Promise.all([api.rematch(id, tokens.operators), api.rematch(id, tokens.operators)]);
  const { next } = await table.hvt.until((view) => view.next !== null);
  expect([first.next, second.next, (await api.record(id)).next, (await api.invite(code)).id]).toEqual(
    Array(4).fill(next),
  );

  const [mara, jonah] = [await sit(api, next, tokens.hvt), await sit(api, next, tokens.operators)];
  expect(mara.view.seats).toMatchObject([
    { name: "Mara", side: "operators", wins: 0, wantsRematch: false },
    { name: "Jonah", side: "hvt", wins: 1, wantsRematch: false },
  ]);
  await jonah.move(TARGET);
  await mara.until(({ record }) => record.steps.length === 4);
  expect([positionAt(jonah).hand, positionAt(mara).hand]).toEqual([HAND, Array(8).fill(null)]);
});

describe("requests", () => {
  test.each([
    [{ ...DUEL, difficulty: "nightmare" }, 400, /"difficulty" must be one of easy/],
    [{ ...DUEL, name: 7 }, 400, /"name" must be text/],
    [{ ...DUEL, side: "both" }, 400, /"side"/],
    [{ ...DUEL, options: { crits: "marked" } }, 400, /no option "crits"/],
    [{ ...DUEL, spectators: "no" }, 400, /true or false/],
    [[], 400, /JSON object/],
    ["{oops", 400, /not a valid JSON/],
    [{ ...DUEL, name: "x".repeat(20_000) }, 413, /too large/],
  ])("bad body %# is refused with its cause", async (body, status, reason) => {
    const { api } = await serverInProcess();
    expect(await call(api, "POST", "/api/matches", { body })).toEqual(refused(status, reason));
  });

  test("nobody can make a room through Colyseus's own routes, or call from another site's page", async () => {
    const { api } = await serverInProcess();
    expect(await call(api, "POST", "/matchmake/create/match", { body: {} })).toEqual(refused(404, /no such route/));
    expect(await call(api, "GET", "/api/invites/%E0")).toEqual(refused(400, /could not be read/));
    const response = await fetch(`${api.url}/api/site`, { headers: { origin: "https://elsewhere.example" } });
    expect(response.headers.get("access-control-allow-origin")).toBeNull();
  });

  async function statuses(count, request) {
    const seen = [];
    for (let index = 0; index < count; index++) seen.push((await request(index)).status);
    return seen;
  }

  test("right codes are never counted, and wrong ones run out whatever address they claim", async () => {
    const { api } = await serverInProcess();
    const { code } = await api.create(DUEL);
    expect(await statuses(100, () => call(api, "GET", `/api/invites/${code}`))).toEqual(Array(100).fill(200));
    const guess = (index) =>
      call(api, "GET", "/api/invites/000000", { headers: { "x-forwarded-for": `10.0.0.${index}` } });
    expect(await statuses(61, guess)).toEqual([...Array(60).fill(404), 429]);
    expect(await call(api, "POST", "/api/join", { body: { code, name: "Eve" } })).toEqual(refused(429, /wrong codes/));
  });

  test.each([
    [true, 429],
    [false, 201],
  ])("with rate limits %s, the 121st match in a minute is a %i", async (rateLimit, last) => {
    const { api } = await serverInProcess({ rateLimit });
    expect(await statuses(121, () => call(api, "POST", "/api/matches", { body: DUEL }))).toEqual([
      ...Array(120).fill(201),
      last,
    ]);
  });
});
