import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { PACE } from "@hvt/protocol";
import { expect, test } from "vitest";
import { RAMPART } from "../support/script.ts";
import {
  arrange,
  call,
  deploy,
  DUEL,
  duel,
  positionAt,
  refusal,
  refused,
  resign,
  serverInProcess,
  silent,
  sit,
  TARGET,
  variable,
} from "../support/table.ts";
import { DAY, handWoundTime, MINUTE, SECOND } from "../support/time.ts";

async function timedDuel(options) {
  const time = handWoundTime();
  const server = await serverInProcess({ time, ...options });
  const table = await duel(server.api, { clock: 60 });
  await table.hvt.until(({ clock }) => clock.untilDeadline === MINUTE + PACE.briefing);
  const forfeits = async (api = server.api, id = table.id) =>
    (await api.record(id)).steps.filter(({ type }) => type === "forfeit");
  /** Lets time pass until the side to move has this long left. */
  const passUntilLeft = (left) => time.pass(table.hvt.view.clock.untilDeadline - left);
  return { ...server, time, table, forfeits, passUntilLeft };
}

const timeout = (side) => ({ type: "forfeit", side, reason: "timeout" });

test("a bank runs only on its own side's decisions, and not while a roll is being shown", async () => {
  const { time, table, passUntilLeft } = await timedDuel();
  await passUntilLeft(50 * SECOND);
  await table.play(TARGET, arrange(), variable());
  await time.pass(7 * SECOND);
  await table.play(deploy(RAMPART));
  await time.pass(PACE.tumble + PACE.hold + PACE.effect);
  await table.play(variable());
  expect(table.operators.view.clock).toEqual({ hvt: 50 * SECOND, operators: 53 * SECOND, untilDeadline: 53 * SECOND });
});

test("dropping with two seconds left and reconnecting buys nothing, and there is one time-out", async () => {
  const { api, time, table, forfeits, passUntilLeft } = await timedDuel();
  await passUntilLeft(2 * SECOND);
  table.hvt.close();
  table.operators.close();
  for (const left of [2000, 1500, 1000, 500]) {
    const back = await sit(api, table.id, table.tokens.hvt);
    expect([back.view.clock.untilDeadline, await forfeits()]).toEqual([left, []]);
    back.close();
    await time.pass(500);
  }
  expect(await forfeits()).toEqual([timeout("hvt")]);
  await time.pass(10 * MINUTE);
  expect(await forfeits()).toHaveLength(1);
});

test("no timer of a match that ended with a second left touches its rematch", async () => {
  const { api, time, table, forfeits, passUntilLeft } = await timedDuel();
  await passUntilLeft(SECOND);
  await table.play(resign("operators"));
  await api.rematch(table.id, table.tokens.hvt);
  const { next } = await api.rematch(table.id, table.tokens.operators);
  expect((await sit(api, next, table.tokens.hvt)).view.clock).toMatchObject({ hvt: MINUTE, operators: MINUTE });
  await time.pass(59 * SECOND);
  expect([await forfeits(), await forfeits(api, next)]).toEqual([[resign("operators")], []]);
});

test("the server's downtime is on nobody's clock", async () => {
  const { time, table, dataDir, close, forfeits, passUntilLeft } = await timedDuel();
  await passUntilLeft(20 * SECOND);
  await table.play(TARGET);
  await close();
  await time.pass(30 * MINUTE);
  const { api } = await serverInProcess({ time, dataDir });
  expect((await sit(api, table.id, table.tokens.hvt)).view.clock.hvt).toBe(20 * SECOND);
  await time.pass(20 * SECOND);
  expect(await forfeits(api)).toEqual([]);
  await time.pass(5 * SECOND);
  expect(await forfeits(api)).toEqual([timeout("hvt")]);
});

test("nor is the time for which the store refuses writes", async () => {
  const { time, table, dataDir, forfeits } = await timedDuel({ log: silent });
  using database = new DatabaseSync(join(dataDir, "hvt.sqlite"));
  const tables = ["matches", "uptime"];
  for (const name of tables)
    database.exec(`create trigger full_${name} before update on ${name} begin select raise(abort, 'disk full'); end`);
  expect(await table.hvt.move(TARGET)).toEqual(refusal(/store/));
  await time.pass(2 * MINUTE);
  for (const name of tables) database.exec(`drop trigger full_${name}`);
  await time.pass(5 * SECOND);
  await table.play(TARGET);
  expect(await forfeits()).toEqual([]);
});

test("a player can give the opponent time, and nobody else can", async () => {
  const { api, time, table, forfeits, passUntilLeft } = await timedDuel();
  await passUntilLeft(SECOND);
  expect(await (await sit(api, table.id)).request("give-time")).toEqual(refusal(/Spectators/));
  expect(await table.operators.request("give-time")).toEqual({ ok: true });
  expect(table.operators.view.clock).toMatchObject({ operators: MINUTE, untilDeadline: 31 * SECOND });
  await time.pass(30 * SECOND);
  expect(await forfeits()).toEqual([]);
  expect(await (await duel(api)).hvt.request("give-time")).toEqual(refusal(/No opponent's clock/));
});

test("with no clock, the side whose decision has been pending for seven days loses", async () => {
  const time = handWoundTime();
  const { api } = await serverInProcess({ time });
  const table = await duel(api);
  await time.pass(6 * DAY);
  await table.play(TARGET, arrange(), variable());
  await time.pass(7 * DAY);
  expect((await api.record(table.id)).steps).toHaveLength(6);
  await time.pass(61 * MINUTE);
  await table.hvt.until(({ record }) => record.steps.length === 7);
  expect(positionAt(table.hvt).phase).toEqual({ kind: "over", winner: "hvt", ending: "timeout" });
});

test.each([9, 3601, 60.5, "60"])("a clock of %j is refused", async (clock) => {
  const { api } = await serverInProcess();
  expect(await call(api, "POST", "/api/matches", { body: { ...DUEL, clock } })).toEqual(refused(400, /10 to 3600/));
});
