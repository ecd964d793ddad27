import { describe, expect, test } from "vitest";
import { BREACH, DIALLO, ORDER, RAMPART, scriptedChance, TEAM } from "../support/script.ts";
import {
  call,
  caughtUp,
  deploy,
  positionAt,
  refusal,
  refused,
  resign,
  serverInProcess,
  sit,
} from "../support/table.ts";
import { handWoundTime, SECOND } from "../support/time.ts";

const SOLO = { mode: "solo", difficulty: "medium", name: "Jonah" };

describe("solo", () => {
  test("a mission is dealt on create, and its own player sees no face-down card", async () => {
    const { api } = await serverInProcess();
    const { id, token, code } = await api.create({ ...SOLO, side: "hvt" });
    const me = await sit(api, id, token);
    expect(me.view.viewer).toBe("operators");
    expect(positionAt(me)).toMatchObject({ phase: { kind: "deploy" }, gauntlet: [ORDER[0], null, null, null, null] });
    expect(await api.record(id, token)).toEqual(me.view.record);
    expect(await api.invite(code)).toMatchObject({ side: null, id });
  });

  test("a team picked by hand is used, the record says so, and it is kept for the next mission", async () => {
    const { api } = await serverInProcess();
    const team = ["kai-brennan", "sela-okafor", "piotr-czarny"];
    const { id, token } = await api.create({ ...SOLO, team });
    await (await sit(api, id, token)).move(resign("operators"));
    for (const each of [id, (await api.rematch(id, token)).next]) {
      const { pickedTeam, steps, players } = await api.record(each);
      expect([pickedTeam, steps[1].cards, players[0].side]).toEqual([true, team, "operators"]);
    }
  });

  test.each([
    [{ team: [RAMPART] }, /team of 3/],
    [{ team: [RAMPART, RAMPART, BREACH] }, /twice/],
    [{ team: ["the-spy", RAMPART, BREACH] }, /not in the named roster/],
    [{ team: TEAM, mode: "duel" }, /always drawn/],
    [{ mode: "coop", difficulty: "impossible" }, /no co-op on Impossible/],
    [{ listed: true, spectators: false }, /cannot be listed/],
  ])("%j is refused", async (change, reason) => {
    const { api } = await serverInProcess();
    expect(await call(api, "POST", "/api/matches", { body: { ...SOLO, ...change } })).toEqual(refused(400, reason));
  });
});

describe("co-op", () => {
  async function mission(names, dice = []) {
    const time = handWoundTime();
    const server = await serverInProcess({ time, chance: scriptedChance({ dice }) });
    const { api } = server;
    const host = await api.create({ ...SOLO, mode: "coop", name: names[0] });
    const tokens = [host.token];
    for (const name of names.slice(1)) tokens.push((await api.join({ code: host.code, name })).token);
    const players = await Promise.all(tokens.map((token) => sit(api, host.id, token)));
    const start = async () => {
      await api.start(host.id, host.token);
      await caughtUp(players, 5);
    };
    return { ...server, ...host, time, tokens, players, start };
  }
  const owned = ({ view }) => view.seats.map(({ operators }) => operators);

  test("the host starts once two are seated, and there are never more players than operators", async () => {
    const { api, id, code, token } = await mission(["Ana"]);
    await expect(api.start(id, token)).rejects.toThrow(/second player/);
    const ben = await api.join({ code, name: "Ben" });
    await api.join({ code, name: "Cy" });
    await expect(api.join({ code, name: "Di" })).rejects.toMatchObject({ status: 409 });
    await expect(api.start(id, ben.token)).rejects.toThrow(/Only the host/);
    await api.leave(id, token);
    expect(await api.invite(code)).toMatchObject({ host: "Ben", side: "operators" });
    await api.start(id, ben.token);
    expect(owned(await sit(api, id))).toEqual([[], [RAMPART, DIALLO], [BREACH]]);
  });

  test("only its owner moves an operator, and the first legal move stands", async () => {
    const {
      players: [ana, ben],
      start,
      api,
      id,
    } = await mission(["Ana", "Ben"]);
    await start();
    expect(await ben.move(deploy(RAMPART))).toEqual(refusal(/another player/));
    const answers = await Promise.all([ana.move(deploy(RAMPART), 5), ben.move(deploy(BREACH), 5)]);
    expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
    expect((await api.record(id)).steps).toHaveLength(8);
  });

  test("a player with no living operator takes one from a teammate who has two, and that survives a restart", async () => {
    const {
      players: [ana, ben],
      start,
      id,
      close,
      dataDir,
    } = await mission(["Ana", "Ben"], [1]);
    await start();
    await ben.move(deploy(BREACH));
    await caughtUp([ana], 8);
    expect(owned(ana)).toEqual([[RAMPART], [BREACH, DIALLO]]);
    await close();
    expect(owned(await sit((await serverInProcess({ dataDir })).api, id))).toEqual([[RAMPART], [BREACH, DIALLO]]);
  });

  test("a suggestion shows to the others until the decision is made", async () => {
    const {
      players: [ana, ben],
      start,
    } = await mission(["Ana", "Ben"]);
    await start();
    await ben.request("suggest", { at: 5, operator: DIALLO });
    await ana.until(({ seats }) => seats[1].suggests === DIALLO);
    await ana.move(deploy(DIALLO));
    expect(ana.view.seats[1].suggests).toBe("");
    expect(await ben.request("suggest", { at: 5, operator: DIALLO })).toEqual(refusal(/already been made/));
  });

  test("after 30 seconds away a player's operators are anyone's, until they return", async () => {
    const {
      players: [ana, ben],
      start,
      time,
      api,
      id,
      tokens,
    } = await mission(["Ana", "Ben"]);
    await start();
    ben.close();
    await ana.until(({ seats }) => !seats[1].connected);
    await time.pass(29 * SECOND);
    expect(await ana.move(deploy(BREACH))).toEqual(refusal(/another player/));
    await time.pass(SECOND);
    expect(await ana.move(deploy(BREACH))).toEqual({ ok: true });
    await sit(api, id, tokens[1]);
    expect(await ana.move(deploy(BREACH))).toEqual(refusal(/another player/));
  });

  test("a leaver hands their operators over, and only the last player can resign", async () => {
    const {
      players: [ana, ben, cy],
      start,
      api,
      id,
      tokens,
    } = await mission(["Ana", "Ben", "Cy"]);
    await start();
    expect(await ana.move(resign("operators"))).toEqual(refusal(/Only the last player/));
    await api.leave(id, tokens[1]);
    await api.leave(id, tokens[0]);
    await cy.until(({ seats }) => seats[0].left);
    expect(owned(cy)).toEqual([[], [], [DIALLO, RAMPART, BREACH]]);
    expect(await ben.move(deploy(BREACH))).toEqual(refusal(/have left/));
    await expect(api.leave(id, tokens[2])).rejects.toThrow(/last player/);
    expect(await cy.move(resign("operators"))).toEqual({ ok: true });
  });
});
