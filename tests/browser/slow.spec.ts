import { devices } from "@playwright/test";
import { act, DESKTOP, expect, matchId, openRoom, PHONE, press, setUp, takeSeat } from "../support/pages.ts";
import { button, headless, resign, test, turn, yourTurn } from "../support/pages.ts";
import { standInService } from "../support/push.ts";
import { RAMPART } from "../support/script.ts";
import { playLeg, tokenIn } from "../support/series.ts";
import { DAY, MINUTE, SECOND } from "../support/time.ts";

const deadline = (page) => page.getByTestId("deadline");
const recap = (page) => page.getByRole("dialog", { name: "Since you left" });

/** Gives the page's worker a message, as the browser does once it has decrypted one. */
async function handToWorker(page, { title, body, path }) {
  const tools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    tools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first)),
  );
  await tools.send("ServiceWorker.enable");
  const [{ registrationId }, { origin }] = [await registered, new URL(page.url())];
  const data = JSON.stringify({ title, body, path });
  await tools.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
}

const shownBy = (page) =>
  page.evaluate(async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, data }) => [title, data]),
  );

test("a slow duel is played by friends who are never there together @whole-browser", async ({ serve, visitor }) => {
  const service = await standInService();
  const inbox = service.newInbox();
  const server = await serve({ script: { wound: true, pushStandIn: service.origin } });
  const [mara, jonah] = [await visitor(DESKTOP), await visitor({ ...PHONE, permissions: ["notifications"] })];
  await jonah.context().addInitScript((standIn) => Object.assign(window, { standIn }), inbox.subscription);
  await takeSeat(jonah, await openRoom(mara, server.url, { choose: ["HVT", "3 days"] }));
  const table = `${server.url}/m/${matchId(jonah)}`;
  await expect(deadline(jonah)).toContainText(/Mara has until .* (3 days|2 days 23 hours) left/);
  const subscribed = jonah.waitForResponse(/\/api\/me\/push/);
  await press(jonah, "Notify me");
  await subscribed;
  await jonah.goto(`${server.url}/rules`);

  const delegate = mara.getByLabel("Leave my variables and shots to the bot");
  await delegate.check();
  await setUp(mara);
  await expect(turn(mara)).not.toContainText("Your");
  await mara.goto(`${server.url}/rules`);
  // A little at a time, or the call to the stand-in would time out on its way.
  await expect.poll(async () => (await server.pass(2 * SECOND), inbox.titles())).toEqual(["Your turn"]);
  // Chromium can lose a notification that is asked for while it is being shown. A second one would replace the first.
  const shownOrSent = async () => {
    const shown = await shownBy(jonah);
    if (shown.length === 0) await handToWorker(jonah, inbox.calls[0]);
    return shown;
  };
  await expect.poll(shownOrSent, { intervals: [SECOND] }).toEqual([["Your turn", table]]);

  await server.pass(DAY);
  await jonah.goto(table);
  await expect(recap(jonah)).toContainText(/Mara picks Gregor Vanchev.*Mara’s bot picks/);
  await expect.poll(() => shownBy(jonah)).toEqual([]);
  await press(jonah, "Back to the table");
  await jonah.reload();
  await expect(deadline(jonah)).toContainText(/Move by .* (2 days|47 hours) left/);
  await expect(recap(jonah)).toBeHidden();

  await mara.goto(table);
  await press(mara, "Back to the table");
  await delegate.uncheck();
  await expect(jonah.getByText("leaves variables and shots")).toBeHidden();
  await act(jonah, RAMPART);
  await yourTurn(mara);
  await expect(recap(mara)).toBeHidden();

  await mara.goto(server.url);
  await expect(mara.getByText("Challenge 2 of 5 · 3 days left")).toBeVisible();
  await server.pass(3 * DAY + MINUTE);
  await mara.getByRole("listitem").filter({ hasText: "It ended while you were away" }).getByRole("link").click();
  await expect(recap(mara)).toContainText("Mara ran out of time");
  // Jonah was looking at the table when he won.
  expect(inbox.titles()).toEqual(["Your turn"]);
  service.close();
});

test("an iPhone is told that notifications need the Home Screen", async ({ serve, visitor }) => {
  const server = await serve({ script: {} });
  const page = await visitor({ ...PHONE, userAgent: devices["iPhone 15"].userAgent });
  await page.addInitScript(() => delete window.Notification);
  await openRoom(page, server.url);
  await expect(page.getByText("notifications need this site on the Home Screen")).toBeVisible();
  await expect(page.getByLabel(/Notify me/)).toBeHidden();
});

test("whoever comes back to a slow series is told how its first leg ended, and can leave an offer standing", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: { wound: true } });
  const order = { mode: "duel", difficulty: "medium", name: "Mara", side: "operators", legs: 2, daysPerMove: 1 };
  const { id, code, token } = await server.api.create(order);
  const jonah = await visitor(PHONE);
  await takeSeat(jonah, `${server.url}/j/${code}`);
  await jonah.goto(`${server.url}/rules`);
  const hvt = await headless(server, id, await tokenIn(jonah, id));
  await playLeg({ hvt, operators: await headless(server, id, token) }, RAMPART);
  await server.pass(2 * MINUTE);

  await jonah.goto(`${server.url}/m/${id}`);
  await expect(recap(jonah)).toContainText(/Leg 1.*(The operators win|The HVT wins)/);
  await press(jonah, "Back to the table");
  await expect(deadline(jonah)).toContainText("Mara has until");
  await press(jonah, "Not now");
  await resign(jonah);
  await press(jonah, /^Rematch \(/);
  await expect(jonah.getByText("your offer stands for 1 day")).toBeVisible();
  await expect(button(jonah, "Notify me")).toBeHidden();
  await press(jonah, "Menu");
  await jonah.getByRole("dialog").getByRole("link", { name: "Home" }).click();
  await server.pass(10 * MINUTE);
  await jonah.reload();
  await expect(jonah.getByText("You have offered a rematch")).toBeVisible();
});
