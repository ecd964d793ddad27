import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { Api, ApiError, MatchConnection } from "@hvt/client";
import { MatchState, readState } from "@hvt/protocol";
import { choicesOf, fold, redact } from "@hvt/rules";
import { startServer } from "@hvt/server";
import { BALANCE } from "@hvt/solver/balance";
import { Client } from "@colyseus/sdk";
import { expect, onTestFinished, test } from "vitest";
import { HVT, hvt } from "../support/process.ts";
import { playOn, until } from "./client.ts";
import { commandLines, runCommand } from "./commands.ts";
import { readFixture, withServer } from "./stage.ts";

const stored = readFixture("sqlite-keys.json");
const onFixture = (use) => withServer(startServer, stored.moment, {}, use);

/** The solver may add up the same odds in another order. */
const roughly = (answer) =>
  JSON.parse(JSON.stringify(answer), (_, value) => (typeof value === "number" ? expect.closeTo(value, 9) : value));

test.each(Object.entries(readFixture("commands.json")))("hvt %s answers as released", (name, released) => {
  const { status, lines } = runCommand(join(import.meta.dirname, "../.."), commandLines()[name]);
  expect(status).toBe(released.status);
  if (name.includes("--json")) expect(lines).toMatchObject(roughly(released.lines));
  else expect(lines.filter((line) => released.lines.includes(line))).toEqual(released.lines);
});

test("hvt serve has every released flag", () => {
  const { stdout } = hvt(["serve", "--help"]);
  for (const flag of ["--port", "--host", "--lan", "--data", "--no-rate-limit"]) expect(stdout).toContain(`${flag} `);
});

test.each([
  ["the released example bot", "Greedy", [join(import.meta.dirname, "my-bot.ts")], /^Greedy (won|lost)\.\n$/],
  ["hvt bot", "Rex", [HVT, "bot", "--strength", "1", "--name", "Rex", "--once"], /win/],
])("%s plays a whole duel", (_, name, command, lastWords) =>
  onFixture(async (client) => {
    const { id, code, tokens } = stored.lobby;
    const host = await client.sit(id, tokens[0]);
    const bot = promisify(execFile)(process.execPath, [...command, `${client.url}/j/${code}`]);
    onTestFinished(() => bot.child.kill());
    const hosting = until(host, ({ steps }) => steps.length > 0).then(() => playOn([host]));
    const [{ stdout }] = await Promise.all([bot, hosting]);
    expect(stdout).toMatch(lastWords);
    expect(await client.record(id)).toMatchObject({ players: [{ name: "Mara" }, { name }], proof: {} });
  }),
);

test("the client package plays a move, and refuses with a status", () =>
  onFixture(async ({ url }) => {
    const { id, tokens } = stored.timed;
    const api = new Api(url);
    const connection = new MatchConnection(api, { id, token: tokens[1] });
    onTestFinished(() => connection.close());
    const { record, viewer } = await connection.until();
    const [step] = choicesOf(fold(record).position, viewer);
    expect(await connection.move(step)).toEqual({ ok: true });
    expect((await api.record(id)).steps[record.steps.length]).toEqual(step);
    const refusal = await api.record(id, "wrong").catch((error) => error);
    expect(refusal).toBeInstanceOf(ApiError);
    expect(refusal.status).toBe(401);
  }));

test("readState turns the room back into the redacted record", () =>
  onFixture(async (client) => {
    const { id } = stored.timed;
    const reservation = await client.ask("POST", `/api/matches/${id}/connect`);
    const room = await new Client(client.url).consumeSeatReservation(reservation, MatchState);
    await until(room, (state) => state.mode);
    expect(readState(room.state).record.steps).toEqual((await client.record(id)).steps);
    await room.leave();
  }));

test("redact hides what the released server hid", () => {
  const { steps } = redact(readFixture("records/unfinished.json"), "spectator");
  expect(steps).toEqual(readFixture("records/redacted.json").steps);
});

test("the balance table is exported as released", () => {
  expect(BALANCE).toMatchObject(readFixture("balance.json"));
});
