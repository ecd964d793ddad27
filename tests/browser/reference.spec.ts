import { button, expect, PHONE, press, station, test } from "../support/pages.ts";

const [DOSSIER, GLOSSARY] = ["a job at Makali", "an army for hire"];

test("a Tactical table states its own rules, with contents, and the home page loads none of its prose", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const page = await visitor(PHONE);
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const prose = async () => {
    const code = (await Promise.all(scripts)).join();
    return [DOSSIER, GLOSSARY].filter((words) => code.includes(words));
  };

  await page.goto(server.url, { waitUntil: "networkidle" });
  expect(await prose()).toEqual([]);
  await press(page, /^Solo/);
  await page.getByRole("radio", { name: "Tactical" }).check();
  await press(page, "Start");
  await expect(page.locator("[data-place=desert]")).toBeVisible();

  const dialog = page.getByRole("dialog");
  await station(page, "dario-vasquez").locator(".card").click({ button: "right" });
  await expect(dialog.getByRole("region", { name: "Dossier" })).toContainText(DOSSIER);
  await press(page, "Close");

  await press(page, "Menu");
  await press(page, "Rules and cards");
  await expect(dialog.getByRole("listitem").filter({ hasText: "Differs from Standard" })).toHaveText([
    /^Wounded/,
    /^Criticals/,
  ]);
  const example = dialog.getByRole("figure").first();
  await example.getByLabel("Variable").selectOption("2");
  await expect(example.getByRole("img", { name: "1, 2, 3: Wound. 4, 5, 6: Clear" })).toBeVisible();

  const setting = dialog.getByRole("link", { name: "The setting" });
  await setting.click();
  await expect(setting).toHaveAttribute("aria-current", "location");
  await expect(dialog.getByRole("heading", { name: "The setting" })).toBeInViewport();
  await expect(dialog).toContainText(GLOSSARY);
  expect(await prose()).toEqual([DOSSIER, GLOSSARY]);
  await expect(dialog.getByRole("navigation", { name: "Contents" })).toBeInViewport();
  await expect(button(page, "Close")).toBeInViewport();
});
