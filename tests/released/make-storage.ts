import { chromium } from "@playwright/test";
import { findBrowser } from "../support/browser-path.ts";
import { resign } from "./client.ts";
import { shiftDate } from "./stage.ts";

/** Uses the released site in Chromium, and returns what the browser then holds. */
export async function makeStorage(client, moment) {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage({ baseURL: client.url, reducedMotion: "reduce" });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const stored = (key) => page.waitForFunction((name) => localStorage[name] ?? sessionStorage[name], key);
  await page.addInitScript(shiftDate, moment - Date.now());

  async function takeSeat(side) {
    const body = { mode: "duel", difficulty: "medium", name: "Jonah", side };
    const host = await client.ask("POST", "/api/matches", { body });
    await page.goto(`/j/${host.code}`);
    await page.getByLabel("Your name").fill("Mara");
    await press("Take the seat");
    await page.waitForURL(/\/m\//);
    return host;
  }

  const finished = await takeSeat("hvt");
  await resign(await client.sit(finished.id, finished.token));
  await page.getByRole("button", { name: /Dice verified/ }).waitFor();

  const draft = await takeSeat("operators");
  await page.getByRole("radio", { name: /Gregor Vanchev/ }).check();
  await press("Choose Vanchev");
  const hand = page.getByRole("region", { name: "Your hand" }).getByRole("button");
  for (const card of [5, 1, 3]) await hand.nth(card).click();
  await stored(`hvt.draft.${draft.id}`);

  await page.goto("/learn/operators");
  for (let note = 0; note < 3; note++) await press("Next");
  await page.locator("[data-operator=cass-murtagh] .card").click();
  await page.locator("[data-main]").click();
  await page.getByText("Send Breach").first().waitFor();

  await page.goto("/learn/hvt");
  await press("Next");
  await page.getByRole("radio", { name: /Kovacs/ }).check();
  await press("Choose Kovacs");
  await stored("hvt.lesson.hvt");

  await page.goto("/");
  await page.getByRole("button", { name: /Quick match/ }).click();
  await page.getByRole("radio", { name: "HVT" }).check();
  await page.waitForFunction(() => sessionStorage["hvt.queue"]?.includes('"side":"hvt"'));
  const storage = await page.evaluate(() => ({
    local: { ...localStorage },
    session: { ...sessionStorage },
    queuePath: location.pathname + location.search,
  }));
  await browser.close();
  return { ...storage, finished: finished.id, draft: draft.id };
}
