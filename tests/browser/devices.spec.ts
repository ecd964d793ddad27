import {
  act,
  atStep,
  button,
  DESKTOP,
  expect,
  headless,
  PHONE,
  press,
  startSolo,
  station,
  takeSeat,
  test,
  turn,
} from "../support/pages.ts";
import { BREACH, DIALLO, ORDER, RAMPART } from "../support/script.ts";

/** Whether the element's top, middle and bottom are on screen, with nothing lying over them. */
function inSight(locator) {
  return locator.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [0.1, 0.5, 0.9].every((part) =>
      element.contains(document.elementFromPoint(left + width / 2, top + height * part)),
    );
  });
}
const expectInSight = (locator) => expect.poll(() => inSight(locator)).toBe(true);

/** A duel at its first variable. The page has this side, and the other is played without a browser. */
async function duel(server, page, side) {
  const other = side === "hvt" ? "operators" : "hvt";
  const made = await server.api.create({ mode: "duel", difficulty: "medium", name: "Mara", side: other, clock: 3600 });
  await takeSeat(page, `${server.url}/j/${made.code}`);
  const opponent = await headless(server, made.id, made.token);
  const mine = await page.evaluate((id) => JSON.parse(localStorage[`hvt.match.${id}`]).seats[0].token, made.id);
  const hvt = side === "hvt" ? await headless(server, made.id, mine) : opponent;
  await hvt.until(({ record }) => record.steps.length === 2);
  await hvt.move({ type: "target", card: "gregor-vanchev" });
  await hvt.until(({ record }) => record.steps.length === 4);
  await hvt.move({ type: "arrange", cards: ORDER });
  await atStep(page, 5);
  return opponent;
}

test("whoever waits can study what is public, and a short screen keeps their turn and clock in sight, offline too", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const page = await visitor({ ...PHONE, viewport: { width: 844, height: 340 } });
  const hvt = await duel(server, page, "operators");
  await expect(turn(page)).toContainText(/Mara is choosing.*Picking the variable/);
  await press(page, "Look ahead");
  await expect(page.getByRole("dialog")).toContainText("4 face-down cards, out of these 17");
  await hvt.move({ type: "variable", number: 2 });
  await press(page, "Your turn: back to the table");
  await expectInSight(turn(page).getByText("Overwatch Position"));
  for (const operator of [RAMPART, BREACH, DIALLO]) await expectInSight(station(page, operator));

  for (const top of [0, 10_000]) {
    await page.evaluate((y) => scrollTo(0, y), top);
    await expectInSight(turn(page).getByText("Your turn"));
    await expectInSight(page.getByRole("timer", { name: "Your clock" }));
    await expectInSight(page.locator("[data-main]"));
  }

  // The server's clock does not stop for a lost connection, so neither may this one.
  await page.context().setOffline(true);
  await expect(page.getByRole("alert")).toContainText("The clock runs on");
  const clock = page.getByRole("timer", { name: "Your clock" });
  await expect(clock).not.toHaveText(await clock.textContent());
});

test("a variable that changes no roll takes one tap, or none", async ({ serve, visitor }) => {
  const server = await serve({ script: {} });
  const page = await visitor();
  const team = await duel(server, page, "hvt");
  const deploy = async (at, operator) => {
    await team.until(({ record }) => record.steps.length === at);
    await team.move({ type: "deploy", operator });
  };
  await expect(turn(page)).toContainText("Every variable is the same for this team");
  await press(page, /Play the/);
  await deploy(6, BREACH);
  await page.getByLabel("Play such picks for me").click();
  await expect(page.getByText(/Variable \d: all play alike/)).toBeVisible();
  await deploy(9, DIALLO);
  // Rampart is Good at the third card, so that pick is left to the player.
  await atStep(page, 11);
  await expect(button(page, "Pick a variable")).toBeVisible();
  await expect(page.getByText("The pick sets the number for Rampart")).toBeVisible();
});

test("on a small phone, tips, hints and lesson notes leave their subject in sight, and can be closed", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const page = await visitor({ ...PHONE, viewport: { width: 375, height: 553 }, newcomer: true });
  const note = page.getByTestId("note");
  await startSolo(page, server.url);
  for (const part of [note, station(page, RAMPART), turn(page)]) await expectInSight(part);
  await press(page, "Got it");
  await press(page, "Hint");
  await expect(page.getByTestId("hint")).toContainText("Deploy");
  for (const part of [page.getByTestId("hint"), page.locator(".station.selected")]) await expectInSight(part);
  await press(page, "Close the hint");
  await expect(page.getByTestId("hint")).toHaveCount(0);
  await button(station(page, BREACH), /^Enlarge/).press("Enter");
  await page
    .getByRole("dialog")
    .getByRole("region", { name: "Dossier" })
    .evaluate((element) => element.scrollIntoView());
  await expectInSight(button(page, "Close"));

  await page.goto(`${server.url}/learn/operators`);
  for (let count = 0; count < 3; count++) await press(page, "Next");
  await act(page, DIALLO);
  await expect(note).toContainText("Ironwall has the best chance");
  for (const part of [note, station(page, "cass-murtagh"), turn(page)]) await expectInSight(part);
  await act(page, "cass-murtagh");
  await act(page, BREACH);
  await expect(note).toContainText("Send Diallo");
  for (const part of [note, station(page, DIALLO)]) await expectInSight(part);
  await press(page, "Close the note");
  await expect(note).toHaveCount(0);
  await press(page, "Show the note");
  await expect(note).toContainText("Send Diallo");
});

/** Does what Chrome's translation does: each text node gives way to two nested font elements. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ data, parentElement }) => data.trim() && !parentElement.closest("font"))) {
    const outer = document.createElement("font");
    outer.appendChild(document.createElement("font")).textContent = text.data;
    text.replaceWith(outer);
  }
}

test("a page that the browser translates says the same as one that it does not", async ({ serve, visitor }) => {
  const server = await serve({ script: { dice: [2] } });
  const page = await visitor(DESKTOP);
  await startSolo(page, server.url);
  await atStep(page, 5);
  await page.evaluate(translate);
  await station(page, BREACH).locator(".card").click();
  await expect(page.locator("[data-main]")).toHaveText("Deploy Breach");
  await page.evaluate(translate);
  await page.locator("[data-main]").click();
  await atStep(page, 8);
  const translated = await page.locator("main").textContent();
  await page.reload();
  await atStep(page, 8);
  expect(await page.locator("main").textContent()).toBe(translated);
});

test("the site follows the default font size, and the table fills a large screen", async ({ serve, visitor }) => {
  const server = await serve();
  const page = await visitor({ viewport: { width: 1920, height: 1080 } });
  await page.goto(`${server.url}/learn/operators`);
  const lastCard = await page.getByRole("region", { name: "The gauntlet" }).locator(".card").last().boundingBox();
  expect(lastCard.x + lastCard.width).toBeGreaterThan(1850);

  await page.goto(`${server.url}/learn`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await expect(page.locator("body")).toHaveCSS("font-size", "21px");
});

test("sound that the system has interrupted starts again at the next tap", async ({ serve, visitor }) => {
  const server = await serve();
  const page = await visitor(PHONE);
  await page.addInitScript(() => {
    window.AudioContext = class {
      state = "interrupted";
      constructor() {
        window.audio = this;
      }
      async resume() {
        if (navigator.userActivation.isActive) this.state = "running";
      }
    };
  });
  await page.goto(`${server.url}/learn`);
  for (let lock = 0; lock < 2; lock++) {
    await page.getByRole("heading", { name: "Learn to play" }).tap();
    expect(await page.evaluate(() => window.audio.state)).toBe("running");
    await page.evaluate(() => (window.audio.state = "interrupted"));
  }
});
