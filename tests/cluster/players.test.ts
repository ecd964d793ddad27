import { expect, test } from "vitest";
import { startCluster, usePostgres } from "../support/cluster.ts";
import { device, guest, PASSWORD, registered, unseated } from "../support/players.ts";
import { hvt } from "../support/process.ts";
import { DUEL, refused, sit } from "../support/table.ts";

const postgres = usePostgres();

test("a player is one player on every process: seats, signing in and out, guesses, a ban and deletion", async () => {
  const { one, two, database } = await startCluster(postgres, { flags: [] });
  const [mara, jonah, phone] = [
    await registered(one.api, "Mara"),
    await guest(two.api, "Jonah"),
    await guest(two.api, "M"),
  ];
  const { id, code, token } = await mara.api.create(DUEL);
  const laptopSeat = await sit(one.api, id, token);
  const jonahSeat = await sit(two.api, id, (await jonah.api.join({ code, name: "Jonah" })).token);
  const asGuest = await phone.api.create({ ...DUEL, name: "M" });
  await phone.account.setBlocked(jonah.id, true);
  await phone.account.signIn({ handle: "mara", password: PASSWORD });
  expect((await mara.account.unfinished()).matches).toMatchObject([{ id: asGuest.id }, { id }]);
  await expect.poll(() => mara.account.blocked(), { timeout: 10_000 }).toMatchObject([{ id: jonah.id }]);

  const phoneSeat = await sit(two.api, id, (await phone.account.seat(id)).token);
  await phone.account.changePassword({ password: PASSWORD, newPassword: "a new one!" });
  expect([(await unseated(laptopSeat)).kind, await mara.account.me()]).toEqual(["wrong-token", null]);

  const guess = ({ api }) => device(api).send("POST", "/api/session", { handle: "Mara", password: "guess" });
  await Promise.all(Array.from({ length: 10 }, () => guess(one)));
  expect(await guess(two)).toEqual(refused(429, /wrong guesses/));
  await mara.account.recover({ handle: "Mara", code: mara.recoveryCode, password: PASSWORD });
  expect(await unseated(phoneSeat)).toMatchObject({ kind: "wrong-token" });

  await mara.account.delete();
  await jonahSeat.until(({ seats }) => seats[0].name === "Deleted player");
  expect(hvt(["admin", "ban", jonah.id], { DATABASE_URL: database }).status).toBe(0);
  expect(await unseated(jonahSeat)).toMatchObject({ kind: "wrong-token" });
  expect(await jonah.send("GET", "/api/me")).toEqual(refused(403, /banned/));
});
