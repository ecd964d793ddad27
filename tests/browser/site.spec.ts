import { inLanguage, LANGUAGES } from "@hvt/text";
import { t } from "@hvt/text/words/home";
import { atStep, button, expect, press, sitDown, test } from "../support/pages.ts";

async function homePageLoad(page, url, lastButton) {
  await page.goto(url, { waitUntil: "networkidle" });
  await expect(button(page, lastButton)).toBeVisible();
  return page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => "encodedBodySize" in entry)
      .map(({ name, encodedBodySize }) => ({ name, encodedBodySize })),
  );
}

test("the home page loads at most 200 KB in each language, and no table, solver or card page", async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  let loaded;
  for (const locale of Object.keys(LANGUAGES)) {
    loaded = await homePageLoad(await visitor({ locale }), server.url, await inLanguage(locale, () => t("live.bots")));
    const bytes = loaded.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThanOrEqual(200_000);
    expect(loaded.filter(({ name }) => /GameTable|worker|CardBrowser|other-emblems/.test(name))).toEqual([]);
    expect(loaded.filter(({ name }) => name.includes("/assets/home-"))).toHaveLength(1);
  }

  const asset = loaded.find(({ name }) => name.includes("/assets/")).name;
  expect((await fetch(asset)).headers.get("cache-control")).toMatch(/max-age=31536000, immutable/);
  expect((await fetch(server.url)).headers.get("cache-control")).toBe("no-cache");
});

test("it can be installed to a home screen", async ({ serve, visitor }) => {
  const server = await serve();
  const page = await visitor();
  await page.goto(server.url);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  expect([errors, display]).toEqual([[], "standalone"]);
  for (const { src } of icons) expect((await fetch(server.url + src)).headers.get("content-type")).toBe("image/png");
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

/** Makes the open page one of an earlier build: the server's page now names another script. */
const makeStale = (page) =>
  page.evaluate(
    () =>
      (document.querySelector("script[type=module]").dataset.stale = document.querySelector(
        "script[type=module]",
      ).src +=
        "?old"),
  );
const stale = (page) => page.locator("script[data-stale]");

test("a tab left open across an upgrade recovers by itself, on a page and at the table", async ({ serve, visitor }) => {
  const { server, mara, jonah } = await sitDown({ serve, visitor });
  await atStep(jonah, 2);
  await mara.goto(server.url);
  await makeStale(mara);
  await mara.route(/assets\/RulesPage.*\.js/, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await mara.getByRole("link", { name: "Rules" }).click();
  await expect(mara.getByRole("heading", { name: "The rules" })).toBeVisible();

  await makeStale(jonah);
  await server.restart();
  await expect(stale(jonah)).toHaveCount(0);
  await atStep(jonah, 2);
});

test("settings are remembered", async ({ serve, visitor }) => {
  const server = await serve();
  const page = await visitor();
  await page.goto(server.url);
  await press(page, "Settings");
  await page.getByRole("radio", { name: "Fast" }).check();
  for (const name of ["Sound", /Hint button/]) await page.getByRole("checkbox", { name }).uncheck();
  await page.reload();
  await press(page, "Settings");
  await expect(page.getByRole("radio", { name: "Fast" })).toBeChecked();
  for (const name of ["Sound", /Hint button/]) await expect(page.getByRole("checkbox", { name })).not.toBeChecked();
});
