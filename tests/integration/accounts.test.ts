import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { device, guest, PASSWORD, registered, serverForPlayers, signedIn, unseated } from "../support/players.ts";
import { hvt } from "../support/process.ts";
import { call, DUEL, refused, serverInProcess, sit } from "../support/table.ts";
import { DAY, handWoundTime } from "../support/time.ts";

const from = (address) => ({ "x-forwarded-for": address });
const signIn = (each, password, handle = "Mara") => each.send("POST", "/api/session", { handle, password });

test("a guest keeps their name, and signs in elsewhere; the file holds no secret", async () => {
  const { api, dataDir, close } = await serverInProcess();
  expect(await call(api, "GET", "/api/me")).toEqual(refused(401, /not signed in/));
  const mara = await guest(api, " Mara ");
  expect(await mara.account.me()).toEqual({ id: mara.id, name: "Mara", handle: null, rating: null, provisional: true });
  expect(await mara.account.enrol("Mara")).toBe(mara.id);
  const { recoveryCode } = await mara.account.register({ handle: "Mara_7", password: PASSWORD });
  expect(await (await signedIn(api, "mara_7")).account.me()).toMatchObject({ id: mara.id, handle: "Mara_7" });
  await close();
  const stored = readFileSync(join(dataDir, "hvt.sqlite"), "latin1");
  expect(stored).toContain("scrypt$131072$8$1$");
  const secrets = [PASSWORD, recoveryCode, recoveryCode.replaceAll("-", ""), ...mara.jar.values()];
  expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
});

test("the cookie is hidden from scripts and other sites, is Secure only over HTTPS, and is no seat", async () => {
  const { api } = await serverForPlayers({ trustProxy: 1 });
  const cookie = async (headers) => {
    const request = {
      method: "POST",
      body: '{"name":""}',
      headers: { "content-type": "application/json", ...headers },
    };
    return (await fetch(`${api.url}/api/players`, request)).headers.get("set-cookie");
  };
  expect(await cookie()).toMatch(/HttpOnly; SameSite=Lax$/);
  expect(await cookie({ "x-forwarded-proto": "https" })).toMatch(/HttpOnly; Secure; SameSite=Lax$/);
  const mara = await guest(api, "Mara");
  const { id } = await mara.api.create({ ...DUEL, spectators: false });
  expect(await mara.send("GET", `/api/matches/${id}/record`)).toEqual(refused(403, /closed/));
  expect(await mara.send("DELETE", `/api/matches/${id}`)).toEqual(refused(401, /Only a player/));
  for (const origin of ["https://other.example", "null", "http://127.0.0.1:1"])
    expect(await mara.send("DELETE", "/api/me", undefined, { origin })).toEqual(refused(403, /another site/));
});

test("a bad handle or password is refused with its cause", async () => {
  const { api } = await serverForPlayers();
  await registered(api, "Milo_Born");
  const other = await guest(api, "Jonah");
  const tried = (handle, password = PASSWORD) => other.send("PUT", "/api/me/account", { handle, password });
  expect(await tried("mILO_bORN")).toEqual(refused(409, /is taken/, { kind: "handle-taken" }));
  for (const twin of ["Mi1o_Born", "MiIo_Born", "Mil0_Born", "Milo-Born", "Milo_Bom", "rnilo_born"])
    expect(await tried(twin)).toEqual(refused(409, /looks too much like Milo_Born/));
  for (const bot of ["Elite_bot", "R00kiebot"]) expect(await tried(bot)).toEqual(refused(409, /bot's name/));
  for (const bad of ["ab", "a".repeat(21), "Mára", "a b c", "abc\n", "abc\0"])
    expect(await tried(bad)).toEqual(refused(400, /3 to 20/));
  for (const bad of ["seven77", "x".repeat(201)]) expect(await tried("Jonah", bad)).toEqual(refused(400, /8 to 200/));
  expect(await tried(7)).toEqual(refused(400, /handle/));
  expect((await tried("Jonah")).status).toBe(200);
  expect(await tried("Another")).toEqual(refused(409, /have a handle already/));
});

test("of two who ask for one handle at once, one gets it", async () => {
  const { api } = await serverForPlayers();
  const both = [await guest(api, "A"), await guest(api, "B")];
  const answers = await Promise.all(
    both.map((each) => each.send("PUT", "/api/me/account", { handle: "Mara", password: PASSWORD })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test("a guest cannot pass for a handle", async () => {
  const { api } = await serverForPlayers();
  const mara = await registered(api, "Mara");
  const hostOf = async (host, name) => api.invite((await host.create({ ...DUEL, name })).code);
  expect(await hostOf(mara.api, "Mara")).toMatchObject({ host: "Mara", hostHandle: "Mara" });
  for (const name of ["Mara", "@mara", "Mara ✓", "Mаrа"]) {
    const { host, hostHandle } = await hostOf(api, name);
    expect([host, hostHandle]).toEqual([`${name} (guest)`, undefined]);
  }
});

test("a recovery code works once, signs every other device out, and is replaced", async () => {
  const { api } = await serverForPlayers();
  const mara = await registered(api, "Mara");
  const { id, token } = await mara.api.create(DUEL);
  const phone = device(api);
  const recover = (code) =>
    phone.send("POST", "/api/session/recover", { handle: "mara", code, password: "a new one!" });
  expect(await recover("ABCD")).toEqual(refused(401, /recovery code is wrong/));
  const { body } = await recover(mara.recoveryCode.toLowerCase().replaceAll("-", " "));
  expect(await recover(mara.recoveryCode)).toEqual(refused(401, /has been used/));
  expect([await mara.account.me(), (await phone.account.me()).id]).toEqual([null, mara.id]);
  await expect(api.record(id, token)).rejects.toMatchObject({ kind: "wrong-token" });
  expect(await signIn(device(api), PASSWORD)).toEqual(refused(401, /wrong/));
  expect((await recover(body.recoveryCode)).status).toBe(200);
});

test("a change of password keeps this device's seats, and takes every other's, a ticket's too", async () => {
  const { api } = await serverForPlayers();
  const mara = await registered(api, "Mara");
  const { id, token } = await mara.api.create(DUEL);
  const thief = await signedIn(api, "Mara");
  const stolen = (await thief.account.seat(id)).token;
  const passedOn = (await api.redeem(id, await api.ticket(id, stolen))).token;
  const change = (password) => mara.send("PUT", "/api/me/password", { password, newPassword: "a new one!" });
  expect(await change("not that one")).toEqual(refused(403, /not your current password/));
  expect((await change(PASSWORD)).status).toBe(200);
  const reads = [token, stolen, passedOn].map((each) => call(api, "GET", `/api/matches/${id}/record`, { token: each }));
  expect((await Promise.all(reads)).map(({ status }) => status)).toEqual([200, 401, 401]);
  expect(await mara.account.devices()).toMatchObject([{ current: true }]);
});

test("guesses are limited by place, address and account, and none of it locks the owner out", async () => {
  const limits = { guessesPerPlace: 2, guessesPerAddress: 3, guessesPerAccount: 4 };
  const { api } = await serverForPlayers({ trustProxy: 1, limits });
  const mara = await registered(api, "Mara", from("192.0.2.1"));
  const guesses = async (address, handles) => {
    const statuses = [];
    for (const handle of handles) statuses.push((await signIn(device(api, from(address)), "guess", handle)).status);
    return statuses;
  };
  expect(await guesses("192.0.2.2", ["Mara", "mara", "MARA", "Nobody", "Else"])).toEqual([401, 401, 429, 401, 429]);
  expect(await guesses("192.0.2.3", ["Mara", "Mara"])).toEqual([401, 401]);
  expect(await signIn(device(api, from("192.0.2.4")), "guess")).toEqual(refused(429, /Too many wrong guesses/));

  expect((await signIn(device(api, from("192.0.2.1")), PASSWORD)).status).toBe(200);
  await mara.account.signOut();
  expect((await signIn(device(api, from("192.0.2.2"), mara.jar), PASSWORD)).status).toBe(200);
  const { recoveryCode: code } = mara;
  await device(api, from("192.0.2.3")).account.recover({ handle: "Mara", code, password: PASSWORD });
});

test("a guest who never played is swept, and nobody else is", async () => {
  const time = handWoundTime();
  const { api } = await serverForPlayers({ time });
  const all = [
    await guest(api, "Idle"),
    await guest(api, "Host"),
    await guest(api, "Solo"),
    await registered(api, "Mara"),
  ];
  await all[1].api.create(DUEL);
  await all[2].api.create({ ...DUEL, mode: "solo" });
  await time.pass(15 * DAY);
  expect(await Promise.all(all.map(async ({ account }) => (await account.me())?.name))).toEqual([
    undefined,
    undefined,
    "Solo",
    "Mara",
  ]);
});

test("hvt admin renames, bans and resets a password beside the running server", async () => {
  const { api, dataDir } = await serverForPlayers();
  const admin = (...words) => hvt(["admin", ...words, "--data", dataDir]);
  const rude = await registered(api, "Rude");
  const { id, token } = await rude.api.create({ ...DUEL, name: "Rude" });
  const seat = await sit(api, id, token);
  expect(admin("ban", "Nobody")).toMatchObject({ status: 1, stderr: expect.stringMatching(/no such player/) });
  expect(admin("rename", "rude", "Polite").status).toBe(0);
  await seat.until(({ seats }) => seats[0].name === "Polite" && seats[0].handle === "Polite");

  admin("ban", "@polite");
  expect(await unseated(seat)).toMatchObject({ kind: "wrong-token" });
  expect(await rude.send("POST", "/api/matches", DUEL)).toEqual(refused(403, /has banned you/));
  expect(await signIn(device(api), PASSWORD, "Polite")).toEqual(refused(403, /has banned you/));
  admin("unban", rude.id);
  expect(await rude.account.seat(id)).toMatchObject({ seat: 0 });

  const password = admin("reset-password", "Polite").stdout.trim().split("\n").at(-1);
  expect([await rude.account.me(), (await signIn(device(api), password, "Polite")).status]).toEqual([null, 200]);
}, 60_000);
