import { expect, handCard, PHONE, pickTarget, press, resign, test } from "../support/pages.ts";
import { ORDER } from "../support/script.ts";

test("a gauntlet is set on the table and run from its link, and its builder's page shows the run", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const [mara, jonah] = [await visitor(), await visitor(PHONE)];
  await mara.goto(`${server.url}/gauntlets`);
  await mara.getByLabel("Your name").fill("Mara");
  await mara.getByRole("radio", { name: "Standard" }).check();
  await press(mara, "Deal the team");
  await expect(mara.getByRole("heading", { name: "The team", exact: true })).toBeVisible();
  await pickTarget(mara);
  await handCard(mara, ORDER[0]).click();
  await mara.reload();
  for (const id of ORDER.slice(1)) await handCard(mara, id).click();
  // The move lands, and its answer is lost.
  await mara.route(/setup$/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(mara, /Lock in/);

  const link = await mara.getByRole("textbox", { name: "Gauntlet link" }).inputValue();
  await expect(mara.getByText("did not answer")).toHaveCount(0, { timeout: 1000 });
  for (const sent of [`${link}).`, `${link}/set`]) {
    await jonah.goto(sent);
    await expect(jonah.getByRole("heading", { name: "Mara has set a gauntlet" })).toBeVisible();
  }
  await expect(jonah.getByRole("img", { name: "Face-down card" })).toHaveCount(5);
  await jonah.getByLabel("Your name").fill("Jonah");
  await press(jonah, "Run the gauntlet");
  await jonah.waitForURL(/\/m\//);
  await resign(jonah);
  await jonah.getByRole("button", { name: /Dice verified/ }).click();
  await expect(jonah.getByRole("dialog")).toContainText("your own seed went into it");
  await jonah.keyboard.press("Escape");
  await jonah.getByRole("link", { name: "See the board" }).click();
  await expect(jonah.getByRole("heading", { name: "You have had your run" })).toBeVisible();
  await press(jonah, "Answer with your own gauntlet");
  await jonah.waitForURL(/\/set$/);
  await jonah.goto(`${server.url}/matches`);
  await expect(jonah.getByText("Mara’s gauntlet")).toBeVisible();

  await mara.getByRole("link", { name: "Replay of Jonah" }).click();
  await expect(mara.getByLabel("Replay", { exact: true })).toBeVisible();
  await mara.getByRole("slider", { name: "Step" }).fill("2");
  await expect(mara.locator("[aria-current=step]")).toContainText("The builder is picking the target");
});
