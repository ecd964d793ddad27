import {
  act,
  atStep,
  resign,
  startSolo,
  button,
  expect,
  headless,
  matchId,
  openRoom,
  PHONE,
  playToTheEnd,
  press,
  sitDown,
  takeSeat,
  test,
  turn,
  yourTurn,
} from "../support/pages.ts";
import { hvt } from "../support/process.ts";
import { BREACH, RAMPART } from "../support/script.ts";

const waiting = (page) => page.getByRole("heading", { name: "Looking for an opponent" });

test("two strangers press Quick match and play a timed duel, while a third finds it on the home page", async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  const [ana, ben, third] = [await visitor(), await visitor(PHONE), await visitor()];
  for (const page of [ana, ben, third]) await page.goto(server.url);
  await press(ana, /Quick match/);
  await expect(waiting(ana)).toBeVisible();
  await ana.getByRole("radio", { name: "HVT" }).check();
  await ana.waitForFunction(() => sessionStorage["hvt.queue"]?.includes('"side":"hvt"'));
  const place = await ana.evaluate(() => sessionStorage["hvt.queue"]);
  await ana.reload();
  await ana.waitForResponse(/queue\/poll/);
  expect(await ana.evaluate(() => sessionStorage["hvt.queue"])).toBe(place);
  await expect(ana.getByRole("radio", { name: "HVT" })).toBeChecked();
  await press(ben, /Quick match/);
  await expect(ben.getByRole("radio", { name: "Both sides" })).toBeChecked();
  await ben.getByRole("radio", { name: "Either" }).check();
  await expect(turn(ana)).toContainText("Pick the target");
  await expect(ana.getByRole("timer", { name: "Your clock" })).toHaveText(/4:\d\d/);
  await expect(ana.getByRole("timer", { name: "Operators clock" })).toHaveText("5:00");
  await press(ana, "Menu");
  await press(ana, "Give 30 seconds");
  await expect(ben.getByRole("timer", { name: "Your clock" })).toHaveText("5:30");
  await expect(ben.getByText(/gave you 30 seconds/)).toBeVisible();

  await third.getByRole("link", { name: /Player 2 vs Player 1|Player 1 vs Player 2/ }).click();
  await expect(ana.getByTestId("watching")).toContainText("1 watching");

  await press(ben, "Chat");
  await expect(ben.getByLabel("Message", { exact: true })).toHaveCount(0);
  await press(ben, "Good luck");
  await ben.context().setOffline(true);
  await expect(ben.getByText("You are offline. Reconnecting")).toBeVisible();
  await ben.getByLabel(/Allow typed/).click();
  await expect(ben.getByRole("dialog").getByRole("alert")).toContainText("nothing was sent");
  await expect(ben.getByLabel(/Allow typed/)).not.toBeChecked();
  await ben.context().setOffline(false);
  await expect(ben.getByText("You are offline. Reconnecting")).toBeHidden();
  await expect(ben.getByText("nothing was sent")).toBeHidden();
  await ben.getByLabel(/Allow typed/).click();
  await expect(ana.getByText(/offers to allow typed messages/)).toBeVisible();
  await press(ana, "Chat, new message");
  await ana.getByLabel(/Allow typed/).click();
  await ana.getByLabel("Message", { exact: true }).fill("<b>you too</b>");
  await press(ana, "Send");
  await expect(ben.getByRole("log", { name: "Messages" })).toContainText(/You Good luck.*<b>you too<\/b>/);
  await ben.getByLabel("Mute the others").check();
  await expect(ben.getByRole("log", { name: "Messages" })).toHaveText("You Good luck");
  for (const page of [ana, ben]) await press(page, "Close");

  await playToTheEnd(ana, ben);
  for (const page of [ana, ben, third]) await expect(button(page, /Dice verified/)).toBeVisible();
});

test("the queue does not pair a browser with itself or with one that has left, and offers the bot after 20 seconds", async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  const [gone, page] = [await visitor(), await visitor()];
  const polled = (each) => each.waitForResponse(/queue\/poll/);
  await Promise.all([polled(gone), gone.goto(`${server.url}/quick`)]);
  await Promise.all([
    gone.waitForResponse((response) => response.request().method() === "DELETE"),
    gone.getByRole("link", { name: "Cancel" }).click(),
  ]);

  await page.clock.install();
  const twin = await page.context().newPage();
  for (const tab of [page, twin]) await tab.goto(`${server.url}/quick`);
  for (const tab of [twin, page, twin]) expect(await (await polled(tab)).json()).toEqual({});
  await page.clock.fastForward(21_000);
  await press(page, "Play the bot instead");
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Veteran bot");
  expect(await server.api.record(matchId(page))).toMatchObject({ series: { leg: 1 }, options: { targets: "six" } });

  const { id } = await (await twin.request.get(`${server.url}/api/me`)).json();
  hvt(["admin", "ban", id, "--data", server.dataDir]);
  await expect(twin.getByRole("alert")).toContainText("has banned you");
  await expect(twin.getByText(/Waiting/)).toHaveCount(0);
});

test("a clock that runs out ends the match for everyone", async ({ serve, visitor }) => {
  const server = await serve();
  const { id, code, token } = await server.api.create({
    mode: "duel",
    difficulty: "medium",
    name: "Mara",
    side: "hvt",
    clock: 10,
  });
  await headless(server, id, token);
  const page = await visitor();
  await takeSeat(page, `${server.url}/j/${code}`);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Mara ran out of time", { timeout: 60_000 });
});

test("with nothing live, two labelled bots play on demand; a private room is not listed", async ({
  serve,
  visitor,
}) => {
  const { server, mara } = await sitDown({ serve, visitor });
  const page = await visitor();
  await page.goto(`${server.url}/watch`);
  await press(page, "Watch two bots play");
  await expect(page.getByRole("list", { name: "Players" })).toContainText(/Elite bot\s*Bot.*Veteran bot\s*Bot/);
  expect(matchId(page)).not.toBe(matchId(mara));
  await page.goto(`${server.url}/watch`);
  await expect(page.getByRole("main").getByRole("link")).toHaveText([/Elite bot vs Veteran bot.*Challenge \d of 5/], {
    timeout: 60_000,
  });
});

test("a seat continues on another device by a ticket that works once", async ({ serve, visitor }) => {
  const { mara } = await sitDown({ serve, visitor });
  await press(mara, "Menu");
  await press(mara, "Continue on another device");
  await expect(mara.getByRole("img", { name: "QR code of the ticket" })).toBeVisible();
  const link = await mara.getByRole("textbox", { name: "Ticket link" }).inputValue();
  const [phone, late] = [await visitor(PHONE), await visitor(PHONE)];
  for (const page of [phone, late]) {
    await page.goto(link);
    await Promise.all([page.waitForResponse(/redeem/), press(page, "Continue here")]);
  }
  await yourTurn(phone);
  await expect(late.getByRole("alert")).toContainText("has been used");
});

test("a host who asked for it, and is looking elsewhere, is notified that their friend has joined @whole-browser", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const [host, guest] = [await visitor({ permissions: ["notifications"] }), await visitor()];
  const link = await openRoom(host, server.url, { choose: ["Operators"] });
  await host.getByLabel(/Notify me/).check();
  // A headless page never loses the focus, and has no desktop to show a notification on.
  await host.evaluate(() => {
    window.shown = [];
    document.hasFocus = () => false;
    ServiceWorkerRegistration.prototype.showNotification = async (title) => window.shown.push(title);
  });
  await takeSeat(guest, link);
  await expect.poll(() => host.evaluate(() => window.shown)).toEqual(["Jonah has joined"]);
});

async function secondDevice(page, visitor) {
  await press(page, "Menu");
  await press(page, "Continue on another device");
  const other = await visitor();
  await other.goto(await page.getByRole("textbox", { name: "Ticket link" }).inputValue());
  await press(other, "Continue here");
  await press(page, "Close");
  return other;
}

test("a rematch that one device failed to ask for, and the other got, still verifies on both", async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  const first = await visitor();
  await startSolo(first, server.url);
  const second = await secondDevice(first, visitor);
  await resign(first);
  await first.route(/rematch/, (route) => route.abort());
  await press(first, "Play again");
  await expect(first.getByText("did not answer")).toBeVisible();
  await press(second, "Play again");
  await yourTurn(first);
  await resign(first);
  for (const page of [first, second]) await expect(button(page, /Dice verified/)).toBeVisible();
});

test("the question about healing does not outlive a decision that another device has made", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: { dice: [2] } });
  const first = await visitor();
  await startSolo(first, server.url);
  const second = await secondDevice(first, visitor);
  await act(first, BREACH);
  for (const page of [first, second]) {
    await atStep(page, 8);
    await act(page, RAMPART);
  }
  await press(second, "Deploy anyway");
  await atStep(first, 11);
  await expect(first.getByRole("dialog")).toHaveCount(0);
});
