import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { actorOf, PRESETS, writtenOptions } from "@hvt/rules";
import { administer, fairChance } from "@hvt/server";
import { describe, expect, onTestFinished, test } from "vitest";
import { device, PASSWORD, registered, serverForPlayers, signedIn } from "../support/players.ts";
import { tempDir } from "../support/process.ts";
import { playFairly, scoresFrom } from "../support/rated.ts";
import { positionAt, refused, sit } from "../support/table.ts";
import { DAY, handWoundTime, MINUTE, SECOND } from "../support/time.ts";
import {
  come,
  concede,
  evening,
  once,
  person,
  roundIsOver,
  scoreboard,
  seedsWin,
  tableOf,
  withCalls,
} from "../support/tournaments.ts";

const NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli"];

/** Time stands still but for `time.pass`. `settled` lets the jobs that are due run until the tournament is as wanted. */
async function setUp(count, settings, options) {
  const time = handWoundTime();
  const server = await serverForPlayers({ time, chance: fairChance, ...options });
  const event = await evening(server.api, NAMES.slice(0, count), settings);
  const settled = (isWanted = roundIsOver) => once(event, isWanted, () => time.pass(0));
  return { ...server, ...event, event, time, settled, calls: event.organiser.calls };
}

const bySide = (connections) => Object.fromEntries(connections.map((each) => [each.view.viewer, each]));

describe("an evening", () => {
  test("a retry gets the tournament that the first try made", async () => {
    const key = "cd".repeat(16);
    const { id, code, calls } = await setUp(0, { key });
    expect(await calls.create({ name: "Club night", system: "swiss", key })).toEqual({ id, code });
  });

  test("a Swiss of five runs three rounds to a winner, and a follower sees just what a reader does", async () => {
    const { api, id, event, start, read, settled, calls } = await setUp(5);
    let followed;
    onTestFinished(calls.follow(id, (latest) => (followed = latest)));
    for (let round = 1; round <= 3; round++) {
      expect(await start()).toMatchObject({ over: false, plannedRounds: 3, rounds: { length: round } });
      await seedsWin(event);
      await settled();
    }
    const end = await settled(({ assessing }) => !assessing);
    expect(end.over).toBe(true);
    // With a bye between them, Ada and Ben may never meet, and he may then lead on the tie-break.
    expect(scoreboard(end).slice(0, 2)).toContain("Ada 3");
    expect(end.standings.reduce((sum, { points }) => sum + points, 0)).toBe(9);
    await expect.poll(() => followed).toEqual(await read());
    const { series, players, winner } = end.rounds[0][0];
    expect(await api.series(series)).toMatchObject({ over: true, winner: players.indexOf(winner) });
  });

  test("a pairing is a Medium Versus series with a clock and no aids, which is scored and assessed", async () => {
    const { api, id, players, start, settled } = await setUp(2, { system: "knockout" });
    const [{ series }] = (await start()).rounds[0];
    const first = [await come(players[0], series), await come(players[1], series)];
    expect(await first[0].until(({ untilNoShow }) => !untilNoShow)).toMatchObject({
      aids: false,
      partOf: { kind: "tournament", id },
      record: { difficulty: "medium", options: writtenOptions(PRESETS.versus) },
    });
    expect((await sit(api, series)).view.viewer).toBe("spectator");
    await playFairly(bySide(first));
    await api.rematch(series, first[0].token);
    const { next } = await api.rematch(series, first[1].token);
    await playFairly(bySide([await sit(api, next, first[0].token), await sit(api, next, first[1].token)]));

    const end = await settled(({ over, assessing }) => over && !assessing);
    const { records, winner } = await api.series(series);
    const accuracies = scoresFrom(records).map(({ cost, stake }) => Math.max(0, 1 - cost / stake));
    const best = accuracies[0] >= accuracies[1] ? 0 : 1;
    expect(end.rounds[0][0].accuracy).toEqual(accuracies.map((accuracy) => expect.closeTo(accuracy)));
    expect(end.rounds[0][0].winner).toBe(players[winner ?? best].id);
    expect(end.mostAccurate).toBe(accuracies[best] > 0 ? players[best].id : null);
    await expect(api.rematch(next, first[0].token)).rejects.toThrow(/no rematch/);
  });

  test("whoever has not come in three minutes loses, and if neither has, neither scores", async () => {
    const { api, time, start, read, settled, playerOf } = await setUp(4);
    const [one, other] = (await start()).rounds[0];
    const present = await come(playerOf(one.players[1]), one.series);
    expect(present.view.untilNoShow).toBe(3 * MINUTE);
    await time.pass(3 * MINUTE - SECOND);
    expect((await read()).rounds[0].map(({ result }) => result)).toEqual(["playing", "playing"]);
    await time.pass(SECOND);
    const { rounds, standings } = await settled();
    expect(rounds[0]).toMatchObject([
      { result: "win", winner: one.players[1], decidedBy: "no-show", accuracy: null },
      { result: "neither", winner: null, decidedBy: "no-show" },
    ]);
    expect(standings.map(({ points }) => points)).toEqual([1, 0, 0, 0]);
    expect(await api.record(other.series)).toMatchObject({ void: true });
  });

  test("two who each look in and leave cannot hold the round up: the clock starts without them", async () => {
    const { time, players, start, read, settled } = await setUp(2, { clock: 60 });
    const [{ series }] = (await start()).rounds[0];
    const watcher = await sit(players[0].api, series);
    for (const [seat, player] of players.entries()) {
      (await come(player, series)).close();
      await time.pass(0);
      await watcher.until(({ seats }) => !seats[seat].connected);
    }
    const mover = actorOf(positionAt(watcher));
    await time.pass(3.5 * MINUTE);
    expect(roundIsOver(await read())).toBe(false);
    await time.pass(MINUTE);
    const [{ winner, players: seated, decidedBy }] = (await settled()).rounds[0];
    expect(decidedBy).toBe("forfeit");
    expect(watcher.view.record.players[seated.indexOf(winner)].side).not.toBe(mover);
  });

  test("rounds follow by themselves after a break, which the organiser can stop", async () => {
    const { id, event, time, start, read, settled, calls } = await setUp(4, { auto: true, rounds: 3 });
    await start();
    await seedsWin(event);
    expect((await settled()).nextRoundAt).toBe(time.now() + 30 * SECOND);
    await time.pass(30 * SECOND);
    await settled(({ rounds }) => rounds.length === 2);
    await seedsWin(event);
    await settled();
    expect((await calls.adjust(id, { auto: false })).nextRoundAt).toBeNull();
    await time.pass(MINUTE);
    expect((await read()).rounds).toHaveLength(2);
    expect(await calls.finish(id)).toMatchObject({ over: true, plannedRounds: 2 });
  });
});

describe("the organiser", () => {
  test("admits a latecomer, who can take the bye's empty seat at once", async () => {
    const { id, arrive, start, read, calls } = await setUp(3, { latecomers: "ask" });
    const bye = (await start()).rounds[0][1];
    const late = await arrive("Late");
    expect(await read()).toMatchObject({ standings: { length: 3 }, entries: { 3: { status: "waiting" } } });
    const seated = tableOf(await calls.setEntry(id, late.id, { status: "in", now: true }), late);
    expect(seated).toMatchObject({ table: 2, players: [bye.players[0], late.id], result: "playing" });
    expect((await come(late, seated.series)).view.seat).toBe(1);
  });

  test("fills an odd seat with a bot, once, and the bot comes by itself", async () => {
    const { id, time, start, settled, calls } = await setUp(1);
    const order = { strength: 1, key: "ab".repeat(16) };
    const { entries } = await calls.addBot(id, order);
    expect((await calls.addBot(id, order)).entries).toEqual(entries);
    await expect(calls.addBot(id)).rejects.toThrow(/no seat for a bot/);
    await start();
    await time.pass(3 * MINUTE);
    expect((await settled()).rounds[0]).toMatchObject([{ winner: entries[1].player, decidedBy: "no-show" }]);
  });

  test("drops a player between the legs, which ends their table, and readmits them", async () => {
    const { api, id, code, players, start, settled, calls } = await setUp(2, { rounds: 2 });
    const [{ series, players: seated }] = (await start()).rounds[0];
    await playFairly(bySide([await come(players[0], series), await come(players[1], series)]));
    const dropped = await calls.setEntry(id, players[0].id, { status: "dropped" });
    expect(dropped.rounds[0]).toMatchObject([{ players: seated, winner: players[1].id, decidedBy: "dropped" }]);
    expect(await api.series(series)).toMatchObject({ over: true, legs: { length: 2 } });
    await expect(players[0].calls.join(code, "Ada")).rejects.toThrow(/has dropped you/);
    await expect(start()).rejects.toThrow(/at least two/);
    await calls.setEntry(id, players[0].id, { status: "in" });
    await start();
    expect(scoreboard(await settled(() => true))).toEqual(["Ben 1", "Ada 0"]);
  });

  test("corrects a result, which shows, even after the end, and can take the correction back", async () => {
    const { id, event, players, start, settled, calls } = await setUp(2);
    await start();
    await seedsWin(event);
    await settled(({ over }) => over);
    const corrected = await calls.correct(id, 1, 1, players[1].id);
    expect(corrected.rounds[0]).toMatchObject([{ winner: players[1].id, corrected: true }]);
    expect(scoreboard(corrected)).toEqual(["Ben 1", "Ada 0"]);
    expect((await calls.correct(id, 1, 1, "draw")).standings).toMatchObject([{ points: 0.5 }, { points: 0.5 }]);
    expect((await calls.correct(id, 1, 1, null)).rounds[0]).toMatchObject([
      { winner: players[0].id, corrected: false },
    ]);
  });

  test("settles a table that is still playing, which is then called off", async () => {
    const { id, time, players, start, read, calls } = await setUp(2);
    const [{ series }] = (await start()).rounds[0];
    const connection = await come(players[0], series);
    await calls.correct(id, 1, 1, players[1].id);
    await connection.until(({ record }) => record.void);
    await time.pass(5 * MINUTE);
    expect(await read()).toMatchObject({ over: true, rounds: [[{ winner: players[1].id, corrected: true }]] });
  });

  test("carries on from another device after signing in, as does a guest who signs in", async () => {
    const { api, id, code, time, organiser, players, read } = await setUp(2);
    const [olive, ada] = [await registered(api, "olive"), await registered(api, "ada_l")];
    await organiser.account.signIn({ handle: "olive", password: PASSWORD });
    await players[0].account.signIn({ handle: "ada_l", password: PASSWORD });
    await time.pass(10 * SECOND);
    const { calls } = withCalls(await signedIn(api, "olive"));
    await expect.poll(async () => (await time.pass(0), calls.mine())).toMatchObject([{ id, organiser: true }]);
    expect(await calls.role(id)).toEqual({ player: olive.id, organiser: true, code });
    await expect.poll(async () => (await time.pass(0), (await read()).entries[0].player)).toBe(ada.id);
    await concede(ada, tableOf(await calls.startRound(id), ada).series);
  });

  test("is kept as a guest who has never played, for a tournament that is weeks ahead", async () => {
    const { id, time, calls } = await setUp(0);
    time.jump(20 * DAY);
    await time.pass(MINUTE);
    expect(await calls.role(id)).toMatchObject({ organiser: true });
  });
});

describe("refusals", () => {
  test("each is a sentence, and changes nothing", async () => {
    const { api, id, code, event, organiser, players, start, read, settled } = await setUp(2);
    await start();
    const [before, path, ada] = [await read(), `/api/tournaments/${id}`, players[0]];
    const checkIn = (who, typed = code) => who.send("POST", "/api/tournaments/join", { code: typed, name: "X" });
    expect(await checkIn(ada, ` ${code.toLowerCase()} `)).toEqual(refused(409, /already checked in/, { id }));
    expect(await checkIn(organiser, id)).toEqual(refused(404, /6/));
    expect(await checkIn(device(api))).toEqual(refused(401, /not signed in/));
    for (const stranger of [ada, device(api)])
      for (const [method, rest, body] of [
        ["POST", "/rounds"],
        ["POST", "/finish"],
        ["POST", "/bots"],
        ["PATCH", "", { name: "Mine" }],
        ["PUT", `/players/${players[1].id}`, { status: "dropped" }],
        ["PUT", "/rounds/1/tables/1", { result: ada.id }],
      ])
        expect(await stranger.send(method, path + rest, body)).toEqual(refused(403, /Only the organiser/));
    for (const [method, rest, body, status, sentence] of [
      ["POST", "/rounds", undefined, 409, /A table is still playing/],
      ["POST", "/finish", undefined, 409, /A table is still playing/],
      ["POST", "/bots", { now: true }, 409, /Nobody has a bye/],
      ["POST", "/leave", undefined, 409, /not checked in/],
      ["PATCH", "", { name: " " }, 400, /a name/],
      ["PATCH", "", { rounds: 0 }, 400, /from 1 to 20/],
      ["PUT", "/players/nobody", { status: "in" }, 404, /not in this tournament/],
      ["PUT", "/rounds/x/tables/1", { result: "draw" }, 404, /no such table/],
      ["PUT", "/rounds/1/tables/1", { result: organiser.id }, 400, /A result is/],
    ])
      expect(await organiser.send(method, path + rest, body)).toEqual(refused(status, sentence));
    expect(await read()).toEqual(before);
    expect(JSON.stringify([before, await ada.calls.role(id)])).not.toContain(code);

    await seedsWin(event);
    await settled(({ over }) => over);
    expect(await checkIn(await person(api, "Zed"))).toEqual(refused(409, /is over/));
    await expect(start()).rejects.toThrow(/is over/);
  });

  test("a round that is asked for twice at once is paired once", async () => {
    const { start, read } = await setUp(4);
    const answers = await Promise.allSettled([start(), start(), start()]);
    expect(answers.map(({ reason }) => reason?.status ?? 200).sort()).toEqual([200, 409, 409]);
    expect((await read()).rounds).toHaveLength(1);
  });

  test("a follower of no tournament is told so", async () => {
    const { calls } = await setUp(0);
    expect(await new Promise((resolve) => calls.follow("0".repeat(32), () => resolve("found"), resolve))).toBe(
      "missing",
    );
  });
});

describe("what others see", () => {
  test("only a listed tournament is listed, and gives its code", async () => {
    const { api, id, code, calls } = await setUp(1);
    const anyone = withCalls(device(api)).calls;
    expect(await anyone.listed()).toEqual([]);
    await calls.adjust(id, { listed: true });
    expect(await anyone.listed()).toMatchObject([{ id, name: "Club night", players: 1 }]);
    expect((await anyone.read(id)).code).toBe(code);
  });

  test("the spreadsheet keeps names intact, and formulas as text", async () => {
    const { id, arrive, calls } = await setUp(0);
    for (const name of ["=1+1", "＠SUM(A1)", "007", 'Zoë "Z", 李', "a;=2", 'Zoë "Z", 李']) await arrive(name);
    const response = await fetch(calls.csvUrl(id));
    expect(response.headers.get("content-type")).toBe("text/csv; charset=utf-8");
    expect(
      Buffer.from(await response.arrayBuffer())
        .toString()
        .split("\r\n"),
    ).toEqual([
      "\uFEFFRank,Name,Points,Opponents' points,Accuracy %,Wins,Draws,Losses,Byes,Status",
      ...[`"'=1+1"`, `"'＠SUM(A1)"`, `"'007"`, '"Zoë ""Z"", 李"', '"a;=2"', '"Zoë ""Z"", 李 (2)"'].map(
        (name) => `1,${name},0,0,,0,0,0,0,In`,
      ),
      "",
    ]);
  });

  test("a link to it unfolds with its name and its progress, but never its code", async () => {
    const webDir = tempDir();
    onTestFinished(() => rmSync(webDir, { recursive: true }));
    writeFileSync(join(webDir, "index.html"), "<head></head>");
    const { api, id, code, start } = await setUp(4, { name: '"Club" <night>' }, { webDir });
    await start();
    const page = await (await fetch(`${api.url}/e/${id}?code=${code}`)).text();
    expect(page).toContain('og:title" content="&quot;Club&quot; &lt;night&gt;"');
    expect(page).toContain("with 4 players. Round 1 of 2.");
    expect(page).not.toContain(code);
  });

  test("a player whom the host renames or bans is renamed or dropped here too", async () => {
    const { api, code, dataDir, players, start, settled } = await setUp(1);
    await withCalls(await registered(api, "rude")).calls.join(code, "rude");
    await start();
    await administer({ dataDir }, (admin) => admin.rename("rude", "polite"));
    await administer({ dataDir }, (admin) => admin.setBanned(players[0].id, true));
    const end = await settled(({ over, entries }) => over && entries[1].name !== "rude");
    expect(end.standings).toMatchObject([
      { name: "polite", points: 1 },
      { name: "Ada", status: "dropped" },
    ]);
  });

  test("a deleted player's results stay, without their name, and they are paired no more", async () => {
    const { event, time, players, start, settled } = await setUp(4);
    await start();
    await seedsWin(event);
    await settled();
    await players[0].account.delete();
    await time.pass(10 * SECOND);
    const { standings } = await settled(({ entries }) => entries[0].status === "left");
    expect(standings.find(({ player }) => player === players[0].id)).toMatchObject({ points: 1 });
    expect(JSON.stringify(standings)).not.toContain("Ada");
    expect(tableOf(await start(), players[0])).toBeNull();
  });
});
