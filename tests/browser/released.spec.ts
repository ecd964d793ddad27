import { join } from "node:path";
import { startServer } from "@hvt/server";
import { readFixture, shiftDate, withServer } from "../released/stage.ts";
import { atStep, button, DESKTOP, expect, press, test } from "../support/pages.ts";

const { moment } = readFixture("sqlite-keys.json");
const browser = readFixture("browser.json");
const saved = (key) => JSON.parse(browser.local[key] ?? browser.session[key]);
const webDir = join(import.meta.dirname, "../../dist/web");

function restore({ local, session }) {
  if (!location.host || localStorage.length > 0) return;
  Object.assign(localStorage, local);
  Object.assign(sessionStorage, session);
}

test("a browser keeps its seats, draft, lessons, name and place in the queue from the release", ({ visitor }) =>
  withServer(startServer, moment, { webDir }, async (client) => {
    const page = await visitor({ ...DESKTOP, newcomer: true, baseURL: client.url });
    await page.addInitScript(shiftDate, moment - Date.now());
    await page.addInitScript(restore, browser);

    const { token } = saved("hvt.queue");
    const polled = page.waitForResponse(
      (response) => response.ok() && response.request().headers().authorization === `Bearer ${token}`,
    );
    await page.goto(browser.queuePath);
    expect((await polled).url()).toContain("/api/queue/poll");
    await expect(page.getByRole("radio", { name: "HVT" })).toBeChecked();
    expect(await page.evaluate(() => localStorage["hvt.browser"])).toBe(browser.local["hvt.browser"]);

    await page.goto("/");
    await page.locator(`a[href="/m/${browser.draft}"]`).first().click();
    await press(page, /^Fill/);
    await press(page, /Lock in/);
    await atStep(page, 5);
    const { steps } = await client.record(browser.draft, saved(`hvt.match.${browser.draft}`).seats[0].token);
    expect(steps[4].cards.slice(0, 3)).toEqual(saved(`hvt.draft.${browser.draft}`).slice(0, 3));

    await page.goto(`/m/${browser.finished}`);
    await expect(button(page, /Dice verified/)).toBeVisible();
    await expect(button(page, /Rematch/)).toBeVisible();

    for (const side of ["operators", "hvt"]) {
      await page.goto(`/learn/${side}`);
      await atStep(page, saved(`hvt.lesson.${side}`).length);
    }

    await page.goto(`/j/${readFixture("sqlite-keys.json").lobby.code}`);
    await expect(page.getByLabel("Your name")).toHaveValue("Mara");
    await page.close();
  }));
