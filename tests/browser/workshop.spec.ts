import { readFile } from "node:fs/promises";
import { button, expect, PHONE, press, test } from "../support/pages.ts";

const link = (page, name) => page.getByRole("link", { name, exact: typeof name === "string" });
const choose = (page, group, name) =>
  page.getByRole("radiogroup", { name: group, exact: true }).getByRole("radio", { name }).check();
const differences = (page) => page.getByRole("region", { name: "What differs" });

test("a card is changed, drawn, measured, kept over a reload, undone and given a link", async ({ serve, visitor }) => {
  const server = await serve({ script: {} });
  const page = await visitor();
  await page.goto(`${server.url}/workshop/challenges/ambush`);
  const name = page.getByRole("textbox", { name: "Name", exact: true });
  await name.clear();
  await expect(page.getByRole("alert")).toHaveText("This cannot be empty.");
  await name.pressSequentially("<i>Pit</i> trap");
  await expect(page.getByTestId("proof")).toContainText("<i>Pit</i> trap");
  await choose(page, "Threshold 1", "6");
  await link(page, "Difficulty").click();
  await choose(page.getByRole("region", { name: "Medium" }), "Target's HP", "6");
  await expect(page.getByTestId("difference")).toContainText("Harder for the operators");

  await page.reload();
  await expect(differences(page).getByRole("listitem")).toHaveCount(2);
  await press(page, "Playtest");
  const id = (await page.getByRole("textbox", { name: "Link to this deck" }).inputValue()).split("/d/")[1];
  expect(await server.api.deck(id)).toMatchObject({
    challenges: [{ id: "ambush", name: "<i>Pit</i> trap" }],
    difficulties: { medium: { hp: 6 } },
  });
  await press(page, "Close");

  for (let step = 0; step < 3; step++) await press(page, "Undo");
  await expect(differences(page)).toContainText("still the standard deck");
  await press(page, "Redo");
  await expect(differences(page)).toContainText("was called Ambush");
});

test("on a phone, a sheet is exported, a bad one changes nothing, and a mended one is taken", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const page = await visitor(PHONE);
  await page.goto(`${server.url}/workshop/files`);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Difficulty")]);
  const csv = await readFile(await download.path(), "utf8");
  const upload = (hp) =>
    page.locator("input[type=file]").setInputFiles({
      name: "levels.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(csv.replace(/^(Hard,\d),\d/m, `$1,${hp}`).replaceAll(",", ";")),
    });

  await upload(9);
  await expect(page.getByRole("alert")).toContainText("levels.csv, row 4, column C (HP) must be");
  await expect(button(page, "Undo")).toBeDisabled();
  await upload(6);
  await expect(differences(page)).toContainText("target's HP 6");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
