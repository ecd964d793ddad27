import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { openSocket, rawSocket, reserve } from "../support/raw-socket.ts";
import {
  call,
  DUEL,
  duel,
  positionAt,
  refused,
  serverInProcess,
  serverProcess,
  silent,
  sit,
  TARGET,
} from "../support/table.ts";

const from = (address) => ({ "x-forwarded-for": address });

async function tcp(api) {
  const socket = connect(Number(new URL(api.url).port), "127.0.0.1");
  onTestFinished(() => socket.destroy());
  await once(socket, "connect");
  return socket;
}

describe("origins", () => {
  test.each([
    [{ origin: "https://elsewhere.example" }, false],
    [{ origin: "null" }, false],
    [{ origin: "http://127.0.0.1:1" }, false],
    [{ origin: "https://elsewhere.example", "x-forwarded-host": "elsewhere.example" }, false],
    [{}, true],
    [{ origin: "https://tunnel.example" }, true],
    [{ origin: "http://localhost:5173", "sec-fetch-site": "same-origin" }, true],
  ])("%j is let in: %s", async (headers, allowed) => {
    const { api } = await serverInProcess({ publicUrl: () => "https://tunnel.example" });
    const { id } = await api.create(DUEL);
    const answers = [
      await call(api, "POST", "/api/matches", { body: DUEL, headers }),
      await openSocket(await reserve(api, id), headers),
    ];
    if (allowed) expect(answers).toMatchObject([{ status: 201 }, { socket: { readyState: WebSocket.OPEN } }]);
    else expect(answers).toEqual(Array(2).fill(refused(403, /another site/)));
  });

  test("a page is let in under whatever name it reached the server by", async () => {
    const { api } = await serverInProcess();
    const url = await reserve(api, (await api.create(DUEL)).id);
    expect(await openSocket(url, { host: "den.local:2567", origin: "http://den.local:2567" })).toHaveProperty("socket");
  });
});

describe("limits", () => {
  test("a match takes only so many spectators, however they arrive, and still seats its players", async () => {
    const { api } = await serverInProcess({ limits: { spectatorsPerMatch: 2 } });
    const { id, token } = await api.create(DUEL);
    const early = await reserve(api, id);
    const [first] = [await sit(api, id), await sit(api, id)];
    expect(await call(api, "POST", `/api/matches/${id}/connect`)).toEqual(refused(409, /2 spectators/));
    await once((await openSocket(early)).socket, "close");
    const mara = await sit(api, id, token);
    expect(mara.view.watching).toBe(2);
    first.close();
    await mara.until(({ watching }) => watching === 1);
    await sit(api, id);
  });

  test("an address has only so many sockets, and gets them back as they close", async () => {
    const { api } = await serverInProcess({ limits: { socketsPerAddress: 2 }, trustProxy: 1 });
    const { id } = await api.create(DUEL);
    const open = async (address) => openSocket(await reserve(api, id), from(address));
    const ask = () => call(api, "POST", `/api/matches/${id}/connect`, { headers: from("2001:db8::4") });
    const [{ socket }] = [await open("2001:db8::1"), await open("2001:db8::2")];
    expect([await open("2001:db8::3"), await ask()]).toEqual(Array(2).fill(refused(429, /2 connections/)));
    expect(await open("2001:db8:1::1")).toHaveProperty("socket");
    socket.close();
    await expect.poll(ask).toMatchObject({ status: 200 });
  });

  test("an address has only so many connections, and one that sends nothing is closed", async () => {
    const { api } = await serverInProcess({ limits: { connectionsPerAddress: 2, arrivalMs: 2000 } });
    const [silentOne, slow, extra] = [await tcp(api), await tcp(api), await tcp(api)];
    slow.write("POST /api/matches HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{");
    expect(await text(extra)).toMatch(/^HTTP\/1.1 429.*2 connections/s);
    for (const socket of [silentOne, slow]) expect(await text(socket)).toMatch(/^HTTP\/1.1 408/);
  });

  test.each([
    [{ requestsPerMinute: 2 }, /requests.*a minute/],
    [{ matchesPerDay: 2 }, /new matches.*tomorrow/],
  ])("under TRUST_PROXY, %j counts the address that the proxy names last", async (limits, reason) => {
    const { api } = await serverInProcess({ limits, trustProxy: 1 });
    const create = (address) => call(api, "POST", "/api/matches", { body: DUEL, headers: from(address) });
    expect([await create("192.0.2.1"), await create("::ffff:192.0.2.1")]).toMatchObject([
      { status: 201 },
      { status: 201 },
    ]);
    expect(await create("192.0.2.9, 192.0.2.1")).toEqual(refused(429, reason));
    expect((await create("192.0.2.2")).status).toBe(201);
  });

  test("a socket that never finishes joining is sent away", async () => {
    const { api } = await serverInProcess({ limits: { arrivalMs: 1000 }, log: silent });
    const { socket } = await openSocket(await reserve(api, (await api.create(DUEL)).id));
    expect((await once(socket, "close"))[0]).toBe(4002);
  });

  test("a client that never reads is dropped, and its table plays on", async () => {
    const { api, server } = await serverProcess({ flags: ["--no-rate-limit"] });
    const table = await duel(api);
    const talker = await sit(api, table.id);
    for (let line = 0; line < 50; line++) await talker.request("say", { text: "🎲".repeat(70) });
    const deaf = (await rawSocket(api, table.id)).on("error", () => undefined);
    await table.hvt.until(({ watching }) => watching === 2);
    deaf.pause();
    const askForHistory = Uint8Array.of(21, 1, 0xac, ...Buffer.from("chat-history"));
    await expect
      .poll(() => {
        for (let count = 0; count < 20; count++) deaf.send(askForHistory);
        return server.output;
      })
      .toContain("does not read");
    await table.hvt.until(({ watching }) => watching === 1);
    await table.play(TARGET);
  });
});

test("the site has a policy that allows only its own scripts, and nothing that needs HTTPS", async () => {
  const { api } = await serverProcess();
  const { headers } = await fetch(`${api.url}/j/ABC-DEF`);
  const policy = headers.get("content-security-policy").split(";");
  expect(policy).toEqual(
    expect.arrayContaining(["default-src 'none'", "script-src 'self'", "connect-src 'self'", "frame-ancestors 'none'"]),
  );
  expect(policy).not.toContain("upgrade-insecure-requests");
  expect(headers.has("strict-transport-security")).toBe(false);
});

test("the log is JSON with no token, code or hidden card, and metrics are on a port of their own", async () => {
  const { api, server } = await serverProcess({ env: { LOG_LEVEL: "info", METRICS_PORT: "0" } });
  const table = await duel(api);
  await table.play(TARGET);
  await Promise.all([api.invite(table.code), fetch(`${api.url}/j/${table.code}`)]);
  await expect.poll(() => server.output).toMatch(/^(?=.*invites\/:code)(?=.*\*page)/s);
  const lines = server.output.match(/^\{.*\}$/gm).map((line) => JSON.parse(line));
  const { metricsPort } = lines.find(({ msg }) => msg === "the server has started");
  const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  expect(metrics.split("\n")).toEqual(
    expect.arrayContaining(["hvt_rooms 1", "hvt_clients 2", 'hvt_message_seconds_count{type="move",outcome="ok"} 1']),
  );
  expect(await (await fetch(`${api.url}/metrics`)).text()).not.toContain("hvt_rooms");
  for (const secret of [table.id, table.code, ...Object.values(table.tokens), ...positionAt(table.hvt).hand])
    expect(server.output + metrics).not.toContain(secret);
});
