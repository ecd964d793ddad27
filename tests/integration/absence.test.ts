import { randomHex } from "@hvt/client";
import { expect, test } from "vitest";
import { call, DUEL, duel, refused, resign, serverInProcess, sit } from "../support/table.ts";
import { handWoundTime, MINUTE, SECOND } from "../support/time.ts";

async function woundServer() {
  const time = handWoundTime();
  return { time, ...(await serverInProcess({ time })) };
}

test("a host who closed the lobby's tab does not lose on time, and the clock starts when they are back", async () => {
  const { api, time } = await woundServer();
  const host = await api.create({ ...DUEL, clock: 60 });
  const jonah = await sit(api, host.id, (await api.join({ code: host.code, name: "Jonah" })).token);
  await time.pass(30 * MINUTE);
  expect([(await api.record(host.id)).steps.length, jonah.view.clockWaits]).toEqual([2, true]);
  await sit(api, host.id, host.token);
  await jonah.until(({ clockWaits }) => !clockWaits);
  await time.pass(2 * MINUTE);
  expect((await api.record(host.id)).steps[2]).toEqual({ type: "forfeit", side: "hvt", reason: "timeout" });
});

test("a quick match whose opponent never shows can be called off after 30 s, and leaves the live list", async () => {
  const { api, time } = await woundServer();
  const [ana, ben] = await Promise.all(["Ana", "Ben"].map((name) => api.enqueue({ name, browser: randomHex() })));
  const poll = async (token) => {
    const { offer, paired } = await api.pollQueue(token);
    return paired ?? (await api.acceptOffer(token, offer)).paired;
  };
  const [{ id, seat }] = await Promise.all([poll(ana), poll(ben)]);
  const here = await sit(api, id, ana);
  const callOff = (token) => call(api, "POST", `/api/matches/${id}/call-off`, { token });
  await time.pass(29 * SECOND);
  expect([await callOff(ana), await callOff()]).toEqual([refused(409, /30 seconds/), refused(401, /Only a player/)]);
  await time.pass(SECOND);
  await here.until(({ seats }) => seats[1 - seat].noShow);
  expect([await callOff(ben), (await callOff(ana)).status]).toEqual([refused(409, /30 seconds/), 200]);
  const forfeit = { type: "forfeit", side: here.view.seats[1 - seat].side, reason: "timeout" };
  for (const record of [await api.record(id), (await here.until(({ record }) => record.void)).record])
    expect([record.void, record.steps.at(-1)]).toEqual([true, forfeit]);
  expect((await api.list()).matches).toEqual([]);
});

test("an offer lapses 30 s after its maker's last tab closes, with nobody at the table", async () => {
  const { api, time } = await woundServer();
  const table = await duel(api);
  const { id, tokens } = table;
  const offers = async () => (await api.record(id)).offers;
  await table.play(resign("hvt"));
  await api.rematch(id, tokens.hvt);
  await time.pass(10 * MINUTE);
  table.hvt.close();
  await table.operators.until(({ seats }) => !seats[0].connected);
  table.operators.close();
  await time.pass(29 * SECOND);
  expect(await offers()).toEqual([0]);
  await time.pass(SECOND);
  expect([await offers(), await api.rematch(id, tokens.operators)]).toEqual([undefined, { next: null }]);
});

test("an offer can be withdrawn or declined, and the table is told which", async () => {
  const { api } = await woundServer();
  const table = await duel(api);
  await table.play(resign("hvt"));
  for (const [by, ending] of Object.entries({ hvt: "withdrawn", operators: "declined" })) {
    await api.rematch(table.id, table.tokens.hvt);
    expect(await api.refuseRematch(table.id, table.tokens[by])).toEqual({ next: null });
    await table.operators.until(({ seats: [mara] }) => mara.offerEnding === ending && !mara.wantsRematch);
  }
  expect(await call(api, "DELETE", `/api/matches/${table.id}/rematch`)).toEqual(refused(401, /Only a player/));
});

test("after a restart, a clock with nobody at the table runs out, and the match leaves the live list", async () => {
  const { api: before, time, dataDir, close } = await woundServer();
  const table = await duel(before, { clock: 60, listed: true });
  await table.hvt.until(({ clockWaits }) => !clockWaits);
  await close();
  await time.pass(30 * MINUTE);
  const { api } = await serverInProcess({ time, dataDir });
  await time.pass(MINUTE);
  expect((await api.list()).matches).toMatchObject([{ id: table.id }]);
  await time.pass(10 * SECOND);
  expect((await api.list()).matches).toEqual([]);
  expect((await api.record(table.id)).steps[2]).toMatchObject({ reason: "timeout" });
});
