import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Client } from "@colyseus/sdk";
import { choicesOf, fold } from "@hvt/rules";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { beginRun, giveUp, plainBot, player, playRun, setGauntlet } from "../support/gauntlets.ts";
import { tempDir } from "../support/process.ts";
import { BREACH, DISCARDS, HAND, ORDER, RAMPART, scriptedChance } from "../support/script.ts";
import { arrange, call, deploy, DUEL, serverInProcess, sit, TARGET, variable } from "../support/table.ts";
import { handWoundTime } from "../support/time.ts";

const [JOIN_ROOM, ROOM_STATE, PING] = [10, 14, 18];

const SHOWN = ORDER.slice(0, 3);
const OTHERS = ["ambush", "disinformation", "remote-threat-systems", "timed-failsafe", "breach-and-clear"];
const [OTHER_HAND, OTHER_ORDER] = [
  [...OTHERS, ...SHOWN.toReversed()],
  [...SHOWN, OTHERS[3], OTHERS[0]],
];

/** Keeps every byte that one viewer is sent, over HTTP and over the socket. */
class Wiretap {
  received = [];

  constructor(api, id, token, jar = new Map()) {
    Object.assign(this, { api, id, token, headers: { cookie: Array.from(jar, (pair) => pair.join("=")).join("; ") } });
  }

  async http(method, path, body) {
    const answer = await call(this.api, method, path, { body, token: this.token, headers: this.headers });
    this.received.push(JSON.stringify(answer).replace(/"(sessionId|processId|token|commitment)":"[^"]*"/g, ""));
    return answer.body;
  }

  async page(path) {
    const response = await fetch(this.api.url + path, { headers: this.headers });
    this.received.push((await response.text()).replaceAll(this.api.url, ""));
  }

  /** Frames and bodies travel on different lines, so each keeps its own order. */
  get text() {
    const isBody = (each) => /^[{<]/.test(each);
    return [...this.received.filter((each) => !isBody(each)), ...this.received.filter(isBody)].join("\n");
  }

  /** A bare socket, as the SDK opens it, asking for the schema's description too. */
  async connect() {
    const { processId, roomId, sessionId } = await this.http("POST", `/api/matches/${this.id}/connect?extras`);
    const socket = new WebSocket(`${this.api.url.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`);
    this.socket = socket;
    socket.on("message", (frame) => {
      // The first frame starts with a random reconnection token, after its length.
      this.received.push((frame[0] === JOIN_ROOM ? frame.subarray(2 + frame[1]) : frame).toString("latin1"));
      if (frame[0] === JOIN_ROOM) socket.send(Uint8Array.of(JOIN_ROOM));
      socket.emit(`frame ${frame[0]}`);
    });
    await once(socket, `frame ${ROOM_STATE}`);
  }

  /** A socket keeps order, so once a ping is answered everything sent before it has arrived. */
  async drain() {
    this.socket.send(Uint8Array.of(PING));
    await once(this.socket, `frame ${PING}`);
  }

  async disconnect() {
    await this.drain();
    this.socket.close();
    await once(this.socket, "close");
  }
}

/** The same public steps every time: two challenges are played, and the third is turned up. */
async function transcripts(hand, order) {
  const { api, dataDir, close } = await serverInProcess({ chance: scriptedChance({ hand, dice: [5, 2] }) });
  const { id, code, token } = await api.create(DUEL);
  const hvt = await sit(api, id, token);
  const [operators, early, late, owner] = [undefined, undefined, undefined, token].map(
    (each) => new Wiretap(api, id, each),
  );
  await early.connect();
  await operators.http("GET", `/api/invites/${code}`);
  operators.token = (await operators.http("POST", "/api/join", { code, name: "Jonah" })).token;
  await operators.connect();
  await owner.connect();

  // The caster's cards come by one route. In the room they are a spectator, and so is a caster who has been replaced.
  const [caster, former] = [new Wiretap(api, id), new Wiretap(api, id)];
  for (const tap of [former, caster]) {
    const { ticket } = await owner.http("POST", `/api/matches/${id}/caster`);
    tap.token = (await tap.http("POST", `/api/matches/${id}/caster/redeem`, { ticket })).token;
  }

  const seat = await api.request("POST", `/api/matches/${id}/connect`, { token: operators.token });
  const room = await new Client(api.url).consumeSeatReservation(seat);
  room.reconnection.enabled = false;
  const send = async (step) => {
    const { steps } = await operators.http("GET", `/api/matches/${id}/record`);
    await early.http("GET", `/api/matches/${id}/record`);
    for (const tap of [caster, former, operators, early]) await tap.http("GET", `/api/matches/${id}/caster/record`);
    operators.received.push(JSON.stringify(await room.request("move", { at: steps.length, step })));
    await hvt.until(({ record }) => record.steps.length >= room.state.steps.length);
  };
  const settle = () => Promise.all([operators, early].map((tap) => tap.drain()));
  const probe = async () => {
    await settle();
    for (const cards of [ORDER, [...DISCARDS, ...ORDER.slice(0, 2)], Array(5).fill(ORDER[4])])
      await send(arrange(cards));
  };
  const move = async (step) => {
    expect(await hvt.move(step)).toEqual({ ok: true });
    await probe();
  };

  await move(TARGET);
  await operators.disconnect();
  await operators.connect();
  await move(arrange(order));
  for (const operator of [RAMPART, BREACH]) {
    await move(variable());
    await send(deploy(operator));
    await settle();
  }
  await late.connect();
  await late.http("GET", `/api/matches/${id}/record`);
  await move(variable());
  await Promise.all([operators, early, late, owner].map((tap) => tap.drain()));

  using database = new DatabaseSync(join(dataDir, "hvt.sqlite"));
  const { secret } = database.prepare("select secret from matches where id = ?").get(id);
  const [seenByOperators, ...others] = [operators, early, late, owner, caster, former].map(({ text }) =>
    text.replaceAll(id, "ID"),
  );
  await close();
  return {
    code,
    secret,
    operators: seenByOperators.replaceAll(code, "CODE"),
    early: others[0],
    late: others[1],
    owner: others[2],
    caster: others[3],
    former: others[4],
  };
}

test("other hidden cards give the Operator player, spectators and a former caster the very same bytes", async () => {
  const first = await transcripts(HAND, ORDER);
  const second = await transcripts(OTHER_HAND, OTHER_ORDER);

  for (const viewer of ["operators", "early", "late"]) {
    expect(second[viewer]).toBe(first[viewer]);
    expect(HAND.filter((card) => first[viewer].includes(card)).toSorted()).toEqual(SHOWN.toSorted());
  }
  expect(second.former).toBe(first.former);
  expect(HAND.filter((card) => first.former.includes(card))).toEqual([]);
  // The tap does see secrets where they are meant to go.
  expect(HAND.filter((card) => first.owner.includes(card))).toEqual(HAND);
  expect(HAND.filter((card) => first.caster.includes(card))).toEqual(HAND);
  expect(first.caster).not.toContain(first.code);
  expect([first.owner, first.early, first.late].map((seen) => seen.includes(first.code))).toEqual([true, false, false]);
});

test("nobody is sent the match's secret while it runs", async () => {
  const { secret, operators, early, late, owner, caster } = await transcripts(HAND, ORDER);
  expect(secret).toMatch(/^[0-9a-f]{64}$/);
  const everything = [operators, early, late, owner, caster].join();
  for (const encoding of ["hex", "base64", "base64url", "latin1"]) {
    expect(everything).not.toContain(Buffer.from(secret, "hex").toString(encoding));
  }
});

/** Ana finishes her run. Jonah turns up three cards of his, and he and a stranger try every way to learn more. */
async function gauntletTranscripts(kind, hand, order) {
  const [time, webDir] = [handWoundTime(), tempDir()];
  onTestFinished(() => rmSync(webDir, { recursive: true }));
  writeFileSync(join(webDir, "index.html"), "<head></head>");
  // The script leaves the shortlist to the secret.
  const chance = (match) => scriptedChance({ hand })({ ...match, secret: "0".repeat(64) });
  const { api, close } = await serverInProcess({ chance, think: plainBot(order), time, webDir });
  const [mara, ana, jonah] = await Promise.all(["Mara", "Ana", "Jonah"].map((name) => player(api, name)));
  await ana.account.register({ handle: "Ana", password: "correct horse" });
  const { id } = kind === "daily" ? await ana.gauntlets.daily() : { id: await setGauntlet(mara, { order }) };
  const firstChoice = (record) => choicesOf(fold(record).position, "operators")[0];
  const done = await beginRun(ana, id);
  await playRun(done, time, firstChoice, 5);
  await giveUp(done);
  await ana.gauntlets.read(id);
  const { commitment } = (await api.record(done.id, done.token)).proof;

  const run = await beginRun(jonah, id);
  const runner = new Wiretap(api, run.id, run.token, jonah.jar);
  const [stranger, finisher] = [new Wiretap(api), new Wiretap(api, done.id, undefined, ana.jar)];
  async function tryEveryExit(tap) {
    const routes = ["matches", "days", `gauntlets/${id}`, `gauntlets/${id}/setup`, "profiles/Ana"];
    const own = ["me/matches", "me/gauntlets", "me/profile", "me/data", `matches/by-commitment/${commitment}`];
    for (const route of [...routes, ...own]) await tap.http("GET", `/api/${route}`);
    for (const match of [done.id, run.id]) {
      for (const route of [`matches/${match}/record`, `matches/${match}/ratings`, `series/${match}`])
        await tap.http("GET", `/api/${route}`);
      for (const page of ["m", "s"]) await tap.page(`/${page}/${match}`);
    }
    for (const route of ["connect", "ticket", "seat", "rematch"])
      await tap.http("POST", `/api/matches/${done.id}/${route}`, {});
    for (const page of [`/g/${id}`, "/daily"]) await tap.page(page);
  }

  for (const moves of [0, 1, 1]) {
    await runner.connect();
    // Another arrival sends the patch that would otherwise wait for the room's next tick.
    await sit(api, run.id, run.token);
    await playRun(run, time, firstChoice, moves);
    for (const tap of [runner, stranger]) await tryEveryExit(tap);
    await runner.disconnect();
  }
  await finisher.http("GET", `/api/matches/${done.id}/record`);
  await close();
  const seen = ({ text }) => text.replace(/[0-9a-f]{32}/g, "ID");
  return { runner: seen(runner), stranger: seen(stranger), finisher: seen(finisher) };
}

test.each(["gauntlet", "daily"])(
  "other hidden cards in an open %s give a runner and a stranger the same bytes",
  async (kind) => {
    const first = await gauntletTranscripts(kind, HAND, ORDER);
    const second = await gauntletTranscripts(kind, OTHER_HAND, OTHER_ORDER);
    const cardsIn = (seen) => HAND.filter((card) => seen.includes(card)).toSorted();

    expect(second.runner).toBe(first.runner);
    expect(second.stranger).toBe(first.stranger);
    expect([first.runner, first.stranger, first.finisher].map(cardsIn)).toEqual([
      SHOWN.toSorted(),
      [],
      HAND.toSorted(),
    ]);
    expect(first.stranger).toContain(kind === "daily" ? "The daily mission" : "Mara has set a gauntlet");
    expect(first.stranger).not.toMatch(/Replay|Watch/);
  },
);
