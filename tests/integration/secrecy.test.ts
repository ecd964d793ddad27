import { once } from "node:events";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Client } from "@colyseus/sdk";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { BREACH, DISCARDS, HAND, ORDER, RAMPART, scriptedChance } from "../support/script.ts";
import { arrange, call, deploy, DUEL, serverInProcess, sit, TARGET, variable } from "../support/table.ts";

const [JOIN_ROOM, ROOM_STATE, PING] = [10, 14, 18];

/** Keeps every byte that one viewer is sent, over HTTP and over the socket. */
class Wiretap {
  received = [];

  constructor(api, id, token) {
    Object.assign(this, { api, id, token });
  }

  async http(method, path, body) {
    const answer = await call(this.api, method, path, { body, token: this.token });
    this.received.push(JSON.stringify(answer).replace(/"(sessionId|processId|token|commitment)":"[^"]*"/g, ""));
    return answer.body;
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

  const seat = await api.request("POST", `/api/matches/${id}/connect`, { token: operators.token });
  const room = await new Client(api.url).consumeSeatReservation(seat);
  room.reconnection.enabled = false;
  const send = async (step) => {
    const { steps } = await operators.http("GET", `/api/matches/${id}/record`);
    await early.http("GET", `/api/matches/${id}/record`);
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
  // Frames and bodies travel on different lines, so each keeps its own order.
  const text = ({ received }) =>
    [received.filter((each) => !each.startsWith("{")), received.filter((each) => each.startsWith("{"))]
      .flat()
      .join("\n")
      .replaceAll(id, "ID");
  const [seenByOperators, ...others] = [operators, early, late, owner].map(text);
  await close();
  return {
    code,
    secret,
    operators: seenByOperators.replaceAll(code, "CODE"),
    early: others[0],
    late: others[1],
    owner: others[2],
  };
}

test("other hidden cards give the Operator player and spectators the very same bytes", async () => {
  const shown = ORDER.slice(0, 3);
  const others = ["ambush", "disinformation", "remote-threat-systems", "timed-failsafe", "breach-and-clear"];
  const first = await transcripts(HAND, ORDER);
  const second = await transcripts([...others, ...shown.toReversed()], [...shown, others[3], others[0]]);

  for (const viewer of ["operators", "early", "late"]) {
    expect(second[viewer]).toBe(first[viewer]);
    expect(HAND.filter((card) => first[viewer].includes(card)).toSorted()).toEqual(shown.toSorted());
  }
  // The tap does see secrets where they are meant to go.
  expect(HAND.filter((card) => first.owner.includes(card))).toEqual(HAND);
  expect([first.owner, first.early, first.late].map((seen) => seen.includes(first.code))).toEqual([true, false, false]);
});

test("nobody is sent the match's secret while it runs", async () => {
  const { secret, operators, early, late, owner } = await transcripts(HAND, ORDER);
  expect(secret).toMatch(/^[0-9a-f]{64}$/);
  const everything = [operators, early, late, owner].join();
  for (const encoding of ["hex", "base64", "base64url", "latin1"]) {
    expect(everything).not.toContain(Buffer.from(secret, "hex").toString(encoding));
  }
});
