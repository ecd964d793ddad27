import { rmSync } from "node:fs";
import { Api, MatchConnection } from "@hvt/client";
import { actorOf, fold } from "@hvt/rules";
import { randomStep } from "@hvt/rules/testing";
import { startServer } from "@hvt/server";
import { expect, onTestFinished } from "vitest";
import { ServerProcess, tempDir } from "./process.ts";
import { ORDER, scriptedChance } from "./script.ts";

/** A server in this process, for the length of one test. */
export async function serverInProcess(options = {}) {
  const dataDir = options.dataDir ?? tempDir();
  const server = await startServer({ port: 0, host: "127.0.0.1", dataDir, chance: scriptedChance(), ...options });
  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(async () => {
    await close();
    rmSync(dataDir, { recursive: true, force: true });
  });
  return { api: new Api(`http://127.0.0.1:${server.port}`), dataDir, close };
}

export async function serverProcess(options) {
  const server = await new ServerProcess(options).start();
  onTestFinished(() => server.dispose());
  return { server, api: new Api(server.url) };
}

export async function call(api, method, path, { body, token, headers = {}, via = fetch } = {}) {
  const response = await via(api.url + path, {
    method,
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }), ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

export async function sit(api, id, token) {
  const connection = new MatchConnection(api, { id, token });
  onTestFinished(() => connection.close());
  await connection.until();
  return connection;
}

export const DUEL = { mode: "duel", difficulty: "medium", name: "Mara", side: "hvt" };

/** Mara hosts as the HVT, Jonah joins as the operators. */
export async function duel(api, settings = {}) {
  const host = await api.create({ ...DUEL, ...settings });
  const guest = await api.join({ code: host.code, name: "Jonah" });
  const { id, code } = host;
  const tokens = { hvt: host.token, operators: guest.token };
  const seats = { hvt: await sit(api, id, tokens.hvt), operators: await sit(api, id, tokens.operators) };
  return { id, code, tokens, ...seats, play: (...steps) => play(seats, steps) };
}

export function positionAt(connection) {
  return fold(connection.view.record).position;
}

export async function caughtUp(connections, length) {
  await Promise.all(connections.map((each) => each.until(({ record }) => record.steps.length >= length)));
}

/** Each step is sent by whoever is to move, and both sides have seen it before the next. */
export async function play(seats, steps) {
  for (const step of steps) {
    const mover = seats[step.side ?? actorOf(positionAt(seats.hvt))];
    expect(await mover.move(step)).toEqual({ ok: true });
    await caughtUp([seats.hvt, seats.operators], mover.view.record.steps.length);
  }
}

export async function playOut(seats, random) {
  for (let step = randomStep(positionAt(seats.hvt), random); step; step = randomStep(positionAt(seats.hvt), random)) {
    await play(seats, [step]);
  }
}

export const TARGET = { type: "target", card: "gregor-vanchev" };
export const arrange = (cards = ORDER) => ({ type: "arrange", cards });
export const variable = (number = 2) => ({ type: "variable", number });
export const deploy = (operator) => ({ type: "deploy", operator });
export const resign = (side) => ({ type: "forfeit", side, reason: "resign" });

const because = (reason) => ({ error: expect.stringMatching(reason), kind: expect.any(String) });
export const refusal = (reason) => expect.objectContaining({ ok: false, ...because(reason) });
export const refused = (status, reason, more) => ({
  status,
  body: expect.objectContaining({ ...because(reason), ...more }),
});

/** A log for tests that break the store on purpose. */
export const silent = { error() {}, warn() {}, info() {}, debug() {} };
