import { atStep, button, expect, PHONE, press, resign, startSolo, test, yourTurn } from "../support/pages.ts";

const dialogs = (page) => page.locator("dialog[open]");

/** Waits until the page's history holds this many entries for things that lie over it. */
const entries = (page, count) => page.waitForFunction((wanted) => (history.state.layers ?? 0) === wanted, count);

test("Back closes a dialog, a card or a moment from the result, and only then leaves the match", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const page = await visitor(PHONE);
  await startSolo(page, server.url);
  await yourTurn(page);
  const match = page.url();

  await press(page, "Menu");
  await press(page, "Rules and cards");
  await page.getByRole("radio", { name: "Cards" }).check();
  await page.getByRole("link", { name: /Gregor Vanchev/ }).click();
  await entries(page, 2);
  await page.goBack();
  await expect(dialogs(page)).toHaveCount(1);
  await page.goBack();
  await expect(dialogs(page)).toHaveCount(0);

  await page.locator("[data-challenge] .card").click();
  await entries(page, 1);
  await page.reload();
  await atStep(page, 5);
  await entries(page, 0);

  await resign(page);
  await press(page, "Replay");
  await press(page, "Step forward");
  await expect(page).toHaveURL(`${match}?step=3`);
  await page.goBack();
  await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
  await expect(page).toHaveURL(match);

  await press(page, "Menu");
  await page.getByRole("dialog").getByRole("link", { name: "Home" }).click();
  await expect(page).toHaveURL(`${server.url}/`);
  await page.goBack();
  await expect(page).toHaveURL(match);
  await page.goBack();
  await expect(page).toHaveURL(`${server.url}/`);
  await expect(dialogs(page)).toHaveCount(0);
});

test("a card's address follows its dialog, whether Back or Close ends it", async ({ serve, visitor }) => {
  const server = await serve();
  const page = await visitor();
  await page.goto(`${server.url}/cards`);
  for (const close of [() => page.goBack(), () => press(page, "Close")]) {
    await page.getByRole("link", { name: /Gregor Vanchev/ }).click();
    await entries(page, 1);
    await close();
    await expect(dialogs(page)).toHaveCount(0);
    await entries(page, 0);
    await expect(page).toHaveURL(`${server.url}/cards`);
  }
});

test("a part, a page or the solver that cannot be fetched says so, and comes by itself", async ({ serve, visitor }) => {
  const server = await serve({ script: {} });
  const page = await visitor();
  const missing = page.getByRole("alert").filter({ hasText: "could not be loaded" });
  await page.goto(`${server.url}/credits`);
  await expect(page.locator("h1")).toBeVisible();

  await page.context().setOffline(true);
  await press(page, "Settings");
  await expect(missing).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await expect(missing).toHaveCount(0);
  await press(page, "Close");

  await page.route("**/assets/RulesPage*", (route) => route.abort());
  await page.getByRole("link", { name: "Rules", exact: true }).click();
  await expect(missing).toBeVisible();
  await page.unrouteAll();
  await expect(page).toHaveURL(/\/rules$/);

  await page.route("**/api/daily", (route) => route.abort());
  await page.goto(`${server.url}/daily`);
  await expect(page.getByRole("alert")).toHaveText("The server is not answering. Trying again…");
  await page.unrouteAll();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.route("**/assets/worker*", (route) => route.abort());
  await startSolo(page, server.url);
  await press(page, "Hint");
  await expect(page.getByTestId("hint")).toContainText("The solver could not be loaded");
  await page.unrouteAll();
  await expect(page.getByTestId("hint")).toContainText("Deploy");
  await expect(page.getByRole("complementary", { name: "Odds" })).toContainText("%");

  await page.context().setOffline(true);
  await button(page, "Rules and cards").click();
  await expect(page.getByRole("dialog")).toContainText("The gauntlet");
});
