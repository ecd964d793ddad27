import { button, DESKTOP, expect, headless, PHONE, press, test } from "../support/pages.ts";
import { guest, PASSWORD } from "../support/players.ts";
import { DUEL } from "../support/table.ts";

const heldKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("hvt.match.")));

async function fillIn(page, action, password = PASSWORD) {
  await page.getByLabel("Handle").fill("Mara");
  await page.getByLabel("Password", { exact: true }).fill(password);
  await press(page, action);
}

test("a name that is kept carries an old seat to another device, and signing out takes it away", async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  const { id, code, token } = await server.api.create({ ...DUEL, spectators: false });
  const jonah = await (await guest(server.api, "Jonah")).api.join({ code, name: "Jonah" });
  await (await headless(server, id, jonah.token)).request("say", { text: "Boo" });
  const [laptop, phone] = [await visitor(DESKTOP), await visitor(PHONE)];
  await laptop.goto(server.url);
  const held = { id, code, seats: [{ seat: 0, token }], at: 1, settled: false };
  await laptop.evaluate((match) => localStorage.setItem(`hvt.match.${match.id}`, JSON.stringify(match)), held);
  await laptop.getByRole("link", { name: /Keep name or sign in/ }).click();
  await fillIn(laptop, "Keep this name", "short");
  await expect(laptop.getByRole("alert")).toHaveText(/8 to 200 characters/);
  await fillIn(laptop, "Keep this name");
  await expect(laptop.locator("code")).toHaveText(/^(\w{4}-){4}\w{4}$/);
  await press(laptop, "I have saved it");

  await phone.goto(`${server.url}/m/${id}`);
  await phone.getByRole("link", { name: "Sign in", exact: true }).click();
  expect(await phone.context().cookies()).toEqual([]);
  await fillIn(phone, "Sign in");
  await press(phone, /^Chat/);
  const messages = phone.getByRole("log", { name: "Messages" });
  await expect(messages).toContainText("Boo");
  await press(phone, "Block Jonah");
  await expect(button(phone, "Unblock Jonah")).toBeVisible();
  await expect(messages).not.toContainText("Boo");

  await phone.evaluate(() => localStorage.clear());
  await phone.goto(`${server.url}/j/${code}`);
  await expect(button(phone, "Chat")).toBeVisible();

  // As Safari does after a week.
  await phone.evaluate(() => localStorage.clear());
  await phone.goto(server.url);
  await phone.getByRole("link", { name: "Resume" }).click();
  await expect(button(phone, "Chat")).toBeVisible();

  await laptop.reload();
  await expect(button(laptop, /^Unblock: Jonah/)).toBeVisible();
  await press(laptop, /^Sign out: .*Last used/);
  await expect(phone.getByText(/sign in to take it again/)).toBeVisible();
  await press(laptop, /^Sign out: .*This device/);
  await expect(button(laptop, "Keep this name")).toBeVisible();
  expect(await heldKeys(laptop)).toEqual([]);
  await expect(server.api.record(id, token)).rejects.toMatchObject({ kind: "wrong-token" });
});

test("a guest is made by the first seat, and their history outlasts the browser's storage", async ({
  serve,
  visitor,
}) => {
  const [server, page] = [await serve(), await visitor()];
  await page.goto(server.url);
  await press(page, /^Play a bot/);
  await page.waitForURL(/\/m\//);
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${server.url}/matches`);
  await expect(page.getByRole("listitem")).toHaveText([/vs .*bot/]);
});
