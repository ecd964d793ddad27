import { readFile } from "node:fs/promises";
import { expect, PHONE, press, resign, test } from "../support/pages.ts";

test("an evening is run from a phone, and its players are taken to their table and back", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const [olive, mara, jonah] = [await visitor(PHONE), await visitor(), await visitor(PHONE)];
  await olive.goto(server.url);
  await press(olive, /^Tournaments/);
  await olive.getByLabel("The tournament’s name").fill("Club night");
  await press(olive, "Open check-in");

  await mara.goto(await olive.getByRole("textbox", { name: "Check-in link" }).inputValue());
  await mara.getByLabel("Your name").fill("Mara");
  await press(mara, "Check in");
  await expect(mara.getByRole("heading", { name: "You are checked in" })).toBeVisible();
  await expect(mara).toHaveURL(olive.url());

  await jonah.goto(server.url);
  await jonah.getByLabel("Join by code").fill((await olive.getByTestId("code").innerText()).toLowerCase());
  await press(jonah, "Join");
  await jonah.getByLabel("Your name").fill("Jonah");
  await press(jonah, "Check in");
  await expect(jonah.getByRole("heading", { name: "You are checked in" })).toBeVisible();
  // He waits on another page, and is called from there.
  await jonah.getByRole("link", { name: "Rules", exact: true }).click();
  for (const [action, news] of [
    ["Drop", "has dropped you"],
    ["Readmit", "has readmitted you"],
  ]) {
    await press(olive, /^Jonah/);
    await press(olive, action);
    await expect(jonah.getByText(news)).toBeVisible();
  }

  const seat = Promise.withResolvers();
  await mara.route(/\/seat$/, (route) => seat.promise.then(() => route.continue()), { times: 1 });
  await press(olive, "Start round 1");
  await Promise.all([mara, jonah].map((page) => page.waitForURL(/\/m\//)));
  await expect(mara.getByText("Opening the table")).toBeVisible();
  seat.resolve();
  await expect(mara.locator("[data-step]")).toBeVisible();
  await mara.goBack();
  await mara.getByRole("link", { name: "Return to your table" }).click();
  await mara.clock.install();
  await resign(jonah);
  await expect(mara.getByText("You beat Jonah.")).toBeVisible();
  await mara.clock.fastForward(15_000);
  await expect(mara.getByRole("heading", { name: "You finished 1st of 2" })).toBeVisible();

  await press(olive, "Set the result of table 1");
  await olive.getByRole("radio", { name: "Jonah wins" }).check();
  await press(olive, "Set the result");
  await expect(mara.getByRole("region", { name: "Podium" })).toContainText(/Jonah\s*1st/);
  await expect(mara.getByRole("region", { name: "Tables" })).toContainText("Corrected");

  const [file] = await Promise.all([mara.waitForEvent("download"), mara.getByRole("link", { name: /CSV/ }).click()]);
  expect(await readFile(await file.path(), "utf8")).toContain("1,Jonah,1,");
  await mara.getByRole("link", { name: "Replay round 1, table 1" }).click();
  await mara.waitForURL(/\/s\//);
  await expect(mara.getByText("Leg 1: Jonah resigned.")).toBeVisible();
});
