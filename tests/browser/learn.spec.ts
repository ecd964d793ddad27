import {
  act,
  atStep,
  button,
  DESKTOP,
  expect,
  handCard,
  PHONE,
  pickVariable,
  press,
  startSolo,
  test,
  turn,
} from "../support/pages.ts";

const [IRONWALL, BREACH, DIALLO] = ["cass-murtagh", "dario-vasquez", "amara-diallo"];
const note = (page) => page.getByTestId("note");

test("the first lesson is played in the browser alone, can be resumed, and ends in a real match", async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  const page = await visitor(PHONE);
  await page.goto(server.url);
  await page.getByRole("link", { name: "Learn to play" }).click();
  await expect(note(page)).toContainText("The mission");
  const calls = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  for (let count = 0; count < 3; count++) await press(page, "Next");
  await act(page, DIALLO);
  await expect(page.getByText("Diallo would need 6. Ironwall has the best chance")).toBeVisible();

  const follow = async (title, operator) => {
    await expect(note(page)).toContainText(title);
    await expect(note(page)).toBeInViewport({ ratio: 1 });
    if (operator) await act(page, operator);
    else await press(page, "Next");
  };
  await follow("Send Ironwall", IRONWALL);
  await expect(page.getByText("Diallo would need 6")).toHaveCount(0);
  await follow("Send Breach", BREACH);
  await page.getByRole("link", { name: "Skip" }).click();
  await page.getByRole("link", { name: "Resume lesson 1" }).click();
  await follow("Send Diallo", DIALLO);
  await follow("Wounded");
  await follow("Send Breach", BREACH);
  await press(page, "Deploy anyway");
  await press(page, /Heal on/);
  await follow("Send Ironwall", IRONWALL);
  await follow("The confrontation");
  await follow("Attack with Ironwall", IRONWALL);
  await follow("Attack with Breach", BREACH);
  await follow("Attack with Diallo", DIALLO);
  await follow("Finish it", IRONWALL);
  await expect(page.getByRole("heading", { name: "Target down" })).toBeVisible();
  await expect(button(page, /Dice/)).toHaveCount(0);
  expect(calls).toEqual([]);
  await press(page, "Play a real match");
  await expect(page).toHaveURL(/\/m\//);
});

test("the second lesson teaches the HVT side, and ends in a real match", async ({ serve, visitor }) => {
  const server = await serve({ script: {} });
  const page = await visitor();
  await page.goto(`${server.url}/learn/hvt`);
  await press(page, "Next");
  await page.getByRole("radio", { name: /Kovacs/ }).check();
  await press(page, "Choose Kovacs");
  await press(page, "Next");
  await handCard(page, "system-failure").click();
  await page.reload();
  await expect(button(page, /Lock in · 1/)).toBeVisible();
  await press(page, "Fill for me");
  await press(page, /Lock in · 5/);
  for (const step of [5, 8, 11]) {
    await atStep(page, step);
    await expect(note(page)).toBeVisible();
    await pickVariable(page);
  }
  await press(page, "Play a real match");
  await expect(turn(page)).toContainText("Pick the target");
  await page.goto(`${server.url}/learn`);
  await expect(page.getByRole("link", { name: /lesson \d/ })).toHaveText([
    "Start lesson 1",
    "Repeat lesson 2",
    "Start lesson 3",
  ]);
});

test("in a first match each term explains itself once", async ({ serve, visitor }) => {
  const server = await serve({ script: { dice: [2] } });
  const page = await visitor({ ...DESKTOP, newcomer: true });
  await startSolo(page, server.url);
  const explained = async (term) => {
    await expect(note(page).locator("b")).toHaveText(term);
    await press(page, "Got it");
  };
  await explained("Init");
  await act(page, "dario-vasquez");
  await explained("Wounded");
  const deploy = async (operator) => {
    await act(page, operator);
    await press(page, "Deploy anyway");
  };
  await deploy(DIALLO);
  await explained("Pressure");
  for (let card = 0; card < 3; card++) await deploy("ren-takahashi");
  await explained("Recover");
  await page.reload();
  await atStep(page, 20);
  await expect(note(page)).toHaveCount(0);

  await press(page, "Rules and cards");
  await expect(page.getByRole("dialog")).toContainText("The gauntlet");
  await page.getByRole("radio", { name: "Cards" }).check();
  await page.getByRole("link", { name: /Gregor Vanchev/ }).click();
  await expect(page.getByRole("dialog", { name: "Gregor Vanchev" })).toContainText("Breach");
  await expect(page).toHaveURL(/\/m\//);
});

test("every card can be found, has an address, and shows its match-ups; the rules have live examples", async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  const page = await visitor();
  await page.goto(`${server.url}/cards`);
  const cards = page.getByRole("list", { name: "Cards" }).getByRole("link");
  await expect(cards).toHaveCount(98);
  await page.getByRole("searchbox").fill(" ENGSTROM ");
  await expect(cards).toHaveText([/Engström/]);
  await page.getByRole("searchbox").fill("");
  for (const [name, value] of [
    ["Kind", "operator"],
    ["Archetype", "sniper"],
    ["Faction", "EO"],
  ])
    await page.getByRole("combobox", { name }).selectOption(value);
  await cards.filter({ hasText: "Falcon" }).click();
  await expect(cards).toHaveCount(1);
  await page.getByRole("dialog").getByRole("link", { name: "Overwatch Position" }).click();
  await expect(page).toHaveURL(/\/cards\/overwatch-position$/);
  await page.reload();
  await expect(page.getByRole("dialog")).toContainText(/Good at it\s*Longshot\s*Ghost Bloom/);

  await page.goto(`${server.url}/rules`);
  const example = page.getByRole("figure").first();
  await expect(example).toContainText("Needs 4+");
  await example.getByLabel("Wounded").check();
  await expect(example.getByRole("img", { name: "1, 2, 3, 4: KIA. 5: Clear. 6: Crit" })).toBeVisible();
});
