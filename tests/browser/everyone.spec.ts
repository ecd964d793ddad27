import AxeBuilder from "@axe-core/playwright";
import { PRESETS } from "@hvt/rules";
import {
  act,
  atStep,
  button,
  expect,
  headless,
  matchId,
  openRoom,
  pickTarget,
  pickVariable,
  press,
  station,
  takeSeat,
  test,
  watch,
} from "../support/pages.ts";
import { BREACH, DIALLO, RAMPART, TEAM } from "../support/script.ts";
import { playLeg } from "../support/series.ts";

const AUDITED = [
  [360, 640],
  [1280, 720],
];
/** 640 by 360 is both a phone on its side and a 1280 by 720 window at 200 % zoom. */
const OTHER_SIZES = [
  [390, 844],
  [640, 360],
  [820, 1180],
  [932, 430],
  [1024, 768],
  [1440, 900],
];
const LONG_NAME = "W".repeat(24);
const FOUR = [...TEAM, "ilara-nkosi"];

const placeDock = (page, position) =>
  page.locator(".dock").evaluateAll((docks, to) => docks.forEach(({ style }) => (style.position = to)), position);

/** Runs axe at two sizes, checks for sideways scroll at eight, and leaves two pictures in test-results. */
async function audit(page, name) {
  for (const [width, height] of [...AUDITED, ...OTHER_SIZES]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    });
    const where = `${name} at ${width}×${height}`;
    const spill = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll("dialog, .table")].map((box) =>
        Math.max(0, box.scrollWidth - box.clientWidth),
      ),
    );
    expect.soft(Math.max(...spill), where).toBe(0);
    if (width === 390 || width === 1440)
      await page.screenshot({ path: test.info().outputPath(`${name}-${width}.png`) });
    if (!AUDITED.some(([audited]) => audited === width)) continue;
    // Axe would take a row that is scrolled half under the dock for a target of that size.
    await placeDock(page, "static");
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
      .analyze();
    await placeDock(page, "");
    expect
      .soft(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 140)}`)),
        where,
      )
      .toEqual([]);
  }
}

async function auditDialog(page, opener, name) {
  await press(page, opener);
  await expect(page.getByRole("dialog")).toBeVisible();
  await audit(page, name);
  await page.keyboard.press("Escape");
}

test.describe.configure({ timeout: 600_000 });

test("every page", async ({ serve, visitor }) => {
  const server = await serve({ script: {} });
  const { code } = await server.api.create({ mode: "duel", difficulty: "medium", name: LONG_NAME, clock: 300 });
  for (const name of [LONG_NAME, "Ines"])
    await server.api.create({ mode: "solo", difficulty: "medium", name, listed: true });
  const page = await visitor();
  const paths = {
    home: "/",
    join: `/j/${code}`,
    watch: "/watch",
    learn: "/learn",
    lesson: "/learn/operators",
    shortlist: "/learn/versus",
    cards: "/cards",
    card: "/cards/ambush",
    rules: "/rules",
    matches: "/matches",
    account: "/account",
    leaderboard: "/leaderboard",
    file: "/replay",
    quick: "/quick",
    ticket: "/t/0#0",
    credits: "/credits",
    print: "/print?without=operator,target,scenario,challenge",
    workshop: "/workshop/challenges/ambush",
    missing: "/nowhere",
  };
  for (const [name, path] of Object.entries(paths)) {
    await page.goto(server.url + path);
    await expect(page.locator("h1")).toBeAttached();
    if (name === "home" || name === "watch") await expect(page.getByRole("link", { name: /Ines/ })).toBeVisible();
    await audit(page, name);
  }
  await page.goto(server.url);
  await auditDialog(page, "Settings", "settings");
  await press(page, /^Solo/);
  await page.getByText("More options").click();
  await page.getByRole("radio", { name: "Pick by hand" }).check();
  await audit(page, "new-match");
});

test("every phase of a duel, with four operators, long names and a clock", async ({ serve, visitor }) => {
  const server = await serve({ script: { team: FOUR, dice: [2, 6, 6, 6, 1, 3] } });
  const [host, guest] = [await visitor(), await visitor()];
  await openRoom(host, server.url, { name: LONG_NAME });
  await audit(host, "lobby");

  const options = { criticals: "marked", woundedDeploy: "always", counterTarget: "chosen" };
  const made = await server.api.create({
    mode: "duel",
    difficulty: "easy",
    name: LONG_NAME,
    side: "hvt",
    clock: 3600,
    options,
  });
  await host.goto(`${server.url}/t/${made.id}#${await server.api.ticket(made.id, made.token)}`);
  await press(host, "Continue here");
  await takeSeat(guest, `${server.url}/j/${made.code}`, LONG_NAME);
  await expect(host.getByRole("region", { name: "Suggested targets" }).getByRole("button")).toHaveCount(3);
  await audit(host, "target");
  await pickTarget(host);
  await host.getByRole("region", { name: "Your hand" }).getByRole("button").first().click();
  await audit(host, "draft");
  await audit(guest, "briefing");
  await press(host, "Fill for me");
  await press(host, /Lock in · 5/);

  const hvt = await headless(server, made.id, made.token);
  const variable = async (at, number) => {
    await hvt.until(({ record }) => record.steps.length === at);
    await hvt.move({ type: "variable", number });
  };
  await pickVariable(host);
  await act(guest, BREACH);
  await atStep(host, 8);
  await audit(host, "variable");
  await variable(8, 2);
  await station(guest, RAMPART).locator(".card").click();
  await audit(guest, "gauntlet");
  await audit(await watch(await visitor(), host.url()), "spectator");
  for (const [opener, name] of [
    ["Chat", "chat"],
    ["Menu", "menu"],
    ["Open the mission log", "log"],
  ])
    await auditDialog(guest, opener, name);

  for (const [index, operator] of [RAMPART, DIALLO, FOUR[3], FOUR[3]].entries()) {
    if (index > 0) await variable(8 + index * 3, 1);
    await act(guest, operator);
    await press(guest, "Deploy anyway");
  }
  await atStep(guest, 21);
  await station(guest, BREACH).locator(".card").click();
  await audit(guest, "confrontation");
  await hvt.move({ type: "forfeit", side: "hvt", reason: "resign" });
  await expect(guest.getByRole("region", { name: "Debrief" })).toBeVisible();
  await audit(guest, "result");
  await guest.goto(`${server.url}/m/${matchId(guest)}?step=10`);
  await expect(button(guest, "Step back")).toBeVisible();
  await expect(guest.getByTestId("marks")).toBeAttached();
  await audit(guest, "replay");
  await guest.goto(`${server.url}/m/${matchId(guest)}?step=6&try=1`);
  await expect(button(guest, "Show me")).toBeVisible();
  await audit(guest, "try-again");
});

test("the numbers of a Versus duel", async ({ serve, visitor }) => {
  const server = await serve();
  const page = await visitor();
  await page.goto(`${server.url}/learn/versus`);
  await page.getByRole("radio", { name: /Kovacs/ }).check();
  await press(page, "Choose Kovacs");
  await page.getByRole("radio").last().check();
  await press(page, "Spend the 6");
  await atStep(page, 9);
  await audit(page, "numbers");
});

test("a series, with long names", async ({ serve, visitor }) => {
  const server = await serve({ script: { dice: [4], wound: true } });
  const order = { mode: "duel", difficulty: "medium", name: LONG_NAME, side: "hvt", legs: 2, options: PRESETS.versus };
  const host = await server.api.create(order);
  const guest = await server.api.join({ code: host.code, name: LONG_NAME });
  const seats = async (id, hvt, operators) => ({
    hvt: await headless(server, id, hvt.token),
    operators: await headless(server, id, operators.token),
  });
  await playLeg(await seats(host.id, host, guest), RAMPART);
  const page = await watch(await visitor(), `${server.url}/m/${host.id}`);
  await audit(page, "between-legs");

  await server.api.rematch(host.id, host.token);
  const second = await seats((await server.api.rematch(host.id, guest.token)).next, guest, host);
  await playLeg(second, BREACH, ({ cleared }) => cleared === 1);
  await atStep(page, second.hvt.view.record.steps.length);
  await audit(page, "second-leg");

  await playLeg(second, BREACH);
  await page.goto(`${server.url}/s/${host.id}`);
  await expect(page.getByRole("region", { name: "Debrief" })).toBeVisible();
  await audit(page, "series-result");
  await press(page, "Replay");
  await expect(page.getByRole("radio", { name: "Leg 1" })).toBeChecked();
  await audit(page, "series-replay");
});

test("co-op, with four players", async ({ serve, visitor }) => {
  const server = await serve({ script: { team: FOUR } });
  const { id, code, token } = await server.api.create({ mode: "coop", difficulty: "easy", name: LONG_NAME });
  const page = await visitor();
  await takeSeat(page, `${server.url}/j/${code}`);
  for (const name of [LONG_NAME, "Cy"]) await server.api.join({ code, name });
  await expect(page.getByText("The team is full")).toBeVisible();
  await audit(page, "coop-lobby");
  await server.api.start(id, token);
  await (await headless(server, id, token)).request("suggest", { at: 5, operator: BREACH });
  await press(page, "Hint");
  await expect(page.getByTestId("hint")).toContainText("Deploy");
  await audit(page, "coop");
});
