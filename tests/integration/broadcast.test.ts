import { Broadcast, randomHex } from "@hvt/client";
import { fold } from "@hvt/rules";
import { describe, expect, test } from "vitest";
import { guest, registered, serverForPlayers } from "../support/players.ts";
import { RATED } from "../support/rated.ts";
import { HAND, ORDER, RAMPART } from "../support/script.ts";
import { playLeg } from "../support/series.ts";
import { arrange, call, duel, DUEL, refused, resign, serverInProcess, sit, TARGET } from "../support/table.ts";
import { DAY, handWoundTime, SECOND } from "../support/time.ts";

const invite = (api, id, token) => call(api, "POST", `/api/matches/${id}/caster`, { token });
const dead = { status: 401, kind: "caster-link-dead" };

async function casterAt(api, id, token) {
  const broadcast = new Broadcast(api);
  return broadcast.redeem(id, await broadcast.inviteCaster(id, token));
}

describe("a caster's link", () => {
  test("shows one browser the hand and the order, and both players know until it is revoked", async () => {
    const { api } = await serverInProcess();
    const [broadcast, table] = [new Broadcast(api), await duel(api)];
    const { id, tokens } = table;
    const told = (state) =>
      Promise.all([table.hvt, table.operators].map((seat) => seat.until(({ caster }) => caster === state)));
    await table.play(TARGET, arrange());

    const ticket = await broadcast.inviteCaster(id, tokens.hvt);
    await told("offered");
    const keys = [randomHex(), randomHex()];
    const tries = await Promise.allSettled(keys.map((key) => broadcast.redeem(id, ticket, key)));
    expect(tries.flatMap(({ reason }) => reason?.kind ?? [])).toEqual(["caster-link-taken"]);
    await told("taken");
    const token = await broadcast.redeem(id, ticket, keys[tries.findIndex(({ value }) => value)]);
    expect(fold(await broadcast.record(id, token)).position).toMatchObject({ hand: HAND, gauntlet: ORDER });

    await broadcast.revokeCaster(id, tokens.hvt);
    await told(undefined);
    await expect(broadcast.record(id, token)).rejects.toMatchObject(dead);
    await expect(broadcast.redeem(id, ticket)).rejects.toMatchObject({ status: 404, kind: "caster-link-dead" });
  });

  test("survives a restart and a retry of its making, and holds no seat", async () => {
    const first = await serverInProcess();
    const [{ id, token: hvt }, key] = [await first.api.create(DUEL), randomHex()];
    const before = new Broadcast(first.api);
    const ticket = await before.inviteCaster(id, hvt, key);
    const token = await before.redeem(id, ticket);
    expect(await before.inviteCaster(id, hvt, key)).toBe(ticket);
    for (const path of ["connect", "ticket", "caster", "rematch"])
      expect((await call(first.api, "POST", `/api/matches/${id}/${path}`, { token })).status).toBe(401);
    await expect(first.api.redeem(id, ticket)).rejects.toMatchObject({ kind: "ticket-spent" });
    await expect(before.record(id, ticket)).rejects.toMatchObject(dead);

    const { api } = await first.close().then(() => serverInProcess({ dataDir: first.dataDir }));
    expect((await new Broadcast(api).record(id, token)).mode).toBe("duel");
  });

  test("is the HVT player's to give, for their own leg alone", async () => {
    const { api } = await serverInProcess();
    const [broadcast, table] = [new Broadcast(api), await duel(api, { legs: 2 })];
    const { id, tokens } = table;
    const token = await casterAt(api, id, tokens.hvt);
    expect(await invite(api, id, tokens.operators)).toEqual(refused(403, /Only the HVT player/));
    expect((await invite(api, id)).status).toBe(401);
    await expect(broadcast.revokeCaster(id, tokens.operators)).rejects.toMatchObject({ kind: "caster-not-hvt" });

    await playLeg({ hvt: table.hvt, operators: table.operators }, RAMPART);
    expect(await invite(api, id, tokens.hvt)).toEqual(refused(409, /is over/));
    await api.rematch(id, tokens.hvt);
    const { next } = await api.rematch(id, tokens.operators);
    await expect(broadcast.record(next, token)).rejects.toMatchObject(dead);
    expect((await sit(api, next)).view.caster).toBeUndefined();
    expect((await invite(api, next, tokens.hvt)).status).toBe(403);
    expect((await invite(api, next, tokens.operators)).status).toBe(200);
  });

  test("never exists in a rated series, a closed match or a solo mission", async () => {
    const { api } = await serverForPlayers();
    const rated = await (await guest(api, "Mara")).api.create({ ...DUEL, ...RATED });
    expect(await invite(api, rated.id, rated.token)).toEqual(refused(409, /rated series/));
    const closed = await api.create({ ...DUEL, spectators: false });
    expect(await invite(api, closed.id, closed.token)).toEqual(refused(409, /closed to spectators/));
    const solo = await api.create({ mode: "solo", difficulty: "medium", name: "Mara" });
    expect(await invite(api, solo.id, solo.token)).toEqual(refused(403, /Only the HVT player/));
  });

  test("ends when the device that made it signs out", async () => {
    const { api } = await serverForPlayers();
    const mara = await registered(api, "Mara");
    const { id, token } = await mara.api.create(DUEL);
    const casters = await casterAt(api, id, token);
    await mara.send("DELETE", "/api/session");
    await expect(new Broadcast(api).record(id, casters)).rejects.toMatchObject(dead);
  });
});

test("listed matches that have ended are shown for a week, the last first, and a series once it is over", async () => {
  const time = handWoundTime();
  const { api } = await serverInProcess({ time });
  const finished = async () => (await new Broadcast(api).finished()).matches.map(({ id }) => id);
  const [single, hidden] = [await duel(api, { listed: true }), await duel(api)];
  const series = await duel(api, { listed: true, legs: 2 });
  expect(await finished()).toEqual([]);
  for (const table of [single, hidden]) await table.play(resign("hvt"));
  await playLeg({ hvt: series.hvt, operators: series.operators }, RAMPART);
  expect(await finished()).toEqual([single.id]);

  await time.pass(SECOND);
  await api.rematch(series.id, series.tokens.hvt);
  const { next } = await api.rematch(series.id, series.tokens.operators);
  await (await sit(api, next, series.tokens.hvt)).move(resign("operators"));
  expect(await finished()).toEqual([next, single.id]);
  time.jump(7 * DAY);
  expect(await finished()).toEqual([]);
});
