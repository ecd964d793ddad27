import { Api, MatchConnection } from "@hvt/client";
import { STANDARD_DECK } from "@hvt/rules";
import { test as base, expect } from "@playwright/test";
import { ServerProcess } from "./process.ts";
import { ORDER } from "./script.ts";

export { expect };

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** What a browser or the SDK logs by itself when a request is refused or a line drops. */
const NETWORK_NOISE = /Failed to load resource|WebSocket connection to|Room connection was closed|Network offline/;

/** A returning player in a hurry: the rolls are quick, and no term is explained. */
export function knowTheTerms() {
  if (!location.host || localStorage.getItem("hvt.preferences")) return;
  localStorage.setItem(
    "hvt.preferences",
    JSON.stringify({ speed: "instant", knownTerms: ["Pressure", "Init", "Wounded", "Recover", "Spent numbers"] }),
  );
}

/** No test reaches a real push service. One that sets `window.standIn` is given that as its subscription. */
function keepOffPushServices() {
  if (!window.PushManager) return;
  PushManager.prototype.subscribe = async () => {
    if (!window.standIn) throw new DOMException("There is no push service.", "AbortError");
    return { toJSON: () => window.standIn };
  };
}

export const test = base.extend({
  /** Starts a server process: `hvt serve` itself, or one with scripted dice. */
  serve: async ({}, use) => {
    const servers = [];
    await use(async (options) => {
      const server = new ServerProcess(options);
      servers.push(server);
      await server.start();
      return Object.assign(server, { api: new Api(server.url) });
    });
    await Promise.all(servers.map((server) => server.dispose()));
  },

  /** Opens a page in a browser context of its own. Every test fails on a console error or a call to another host. */
  visitor: async ({ browser }, use) => {
    const contexts = [];
    const faults = [];
    await use(async ({ newcomer, ...options } = DESKTOP) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      contexts.push(context);
      await context.addInitScript(keepOffPushServices);
      if (!newcomer) await context.addInitScript(knowTheTerms);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("console", (message) => {
        if (["error", "warning"].includes(message.type()) && !NETWORK_NOISE.test(message.text()))
          faults.push(message.text());
      });
      context.on("request", (request) => {
        if (!/^(blob:)?http:\/\/(127\.0\.0\.1|hvt\.test):/.test(request.url())) faults.push(`Called ${request.url()}`);
      });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** A seat played without a browser. */
export async function headless(server, id, token) {
  const connection = new MatchConnection(server.api, { id, token });
  void server.exited.then(() => connection.close());
  await connection.until();
  return connection;
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const press = (page, name) => button(page, name).click();
export const turn = (page) => page.getByTestId("turn");
export const station = (page, operator) => page.locator(`[data-operator=${operator}]`);
export const matchId = (page) => new URL(page.url()).pathname.split("/")[2];

export async function yourTurn(page) {
  await expect(turn(page)).toContainText(/Your (turn|draft)/);
}

/** Waits until the page has shown exactly this many steps. */
export async function atStep(page, step) {
  await expect(page.locator(`[data-step="${step}"][data-settled=true]`)).toBeVisible();
}

export async function openRoom(page, url, { name = "Mara", choose = ["HVT"], spectators = true } = {}) {
  await page.goto(url);
  await press(page, "Play a friend");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Your name").fill(name);
  for (const choice of choose) await dialog.getByRole("radio", { name: choice, exact: true }).check();
  await dialog.getByRole("checkbox", { name: /spectate/ }).setChecked(spectators);
  await press(page, "Open the room");
  return page.getByRole("textbox", { name: "Invite link" }).inputValue();
}

export async function startSolo(page, url) {
  await page.goto(url);
  await press(page, /^Solo/);
  await press(page, "Start");
}

export async function takeSeat(page, link, name = "Jonah") {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Take the seat");
  await page.waitForURL(/\/m\//);
}

export async function watch(page, url) {
  await page.goto(url);
  await expect(page.locator("[data-step]")).toBeVisible();
  return page;
}

/** Mara hosts as the HVT on a desktop, and Jonah joins as the operators. */
export async function sitDown({ serve, visitor }, { script = {}, choose, guest = PHONE, host = DESKTOP } = {}) {
  const server = await serve({ script });
  const [mara, jonah] = [await visitor(host), await visitor(guest)];
  const invite = await openRoom(mara, server.url, { choose });
  await takeSeat(jonah, invite);
  return { server, mara, jonah, invite };
}

export async function pickTarget(page) {
  await page.getByRole("radio", { name: /Gregor Vanchev/ }).check();
  await press(page, "Choose Vanchev");
}

export const handCard = (page, id) =>
  page.getByRole("region", { name: "Your hand" }).getByRole("button", { name: STANDARD_DECK.challenges.get(id).name });

export async function setUp(page) {
  await pickTarget(page);
  for (const id of ORDER) await handCard(page, id).click();
  await press(page, /Lock in/);
}

export async function pickVariable(page) {
  await page
    .getByRole("radiogroup", { name: /Variables/ })
    .getByRole("radio")
    .first()
    .check();
  await press(page, /Play the/);
}

/** Picks an operator by their card, and presses the amber button. */
export async function act(page, operator) {
  await expect(station(page, operator).getByRole("button", { name: /^Select/ })).toBeAttached();
  await station(page, operator).locator(".card").click();
  await page.locator("[data-main]").click();
}

export async function challenge(hvt, operators, operator) {
  await pickVariable(hvt);
  await act(operators, operator);
}

export async function resign(page) {
  await press(page, "Menu");
  await press(page, "Resign");
  await press(page, "Yes, resign");
}

export async function logOf(page) {
  await press(page, "Open the mission log");
  const lines = await page.getByRole("dialog").getByRole("listitem").allTextContents();
  await press(page, "Close");
  return lines;
}

/** Makes the first move that the page offers, whatever was dealt. */
async function anyMove(page) {
  const hand = page.getByRole("region", { name: "Your hand" }).getByRole("button");
  if (await button(page, "Pick a target").isVisible()) return pickTarget(page);
  if (await hand.first().isVisible()) {
    for (let card = 0; card < 5; card++) await hand.nth(card).click();
    return press(page, /Lock in/);
  }
  if (await page.getByRole("radiogroup", { name: /Variables/ }).isVisible()) return pickVariable(page);
  const heal = page.locator("[data-heal]").first();
  if (await heal.isVisible()) return heal.click();
  await page.locator("[data-picks] .card").first().click();
  return page.locator("[data-main]").click();
}

/** Plays on these pages, whoever is to move, until the first shows the result. */
export async function playToTheEnd(...pages) {
  const result = pages[0].getByRole("region", { name: "Result" });
  const offersMove = (page) => page.locator("main:has(.turn.mine) :is([data-focus], [data-heal])").count();
  for (;;) {
    let mover;
    await expect
      .poll(
        async () => {
          for (const page of pages) if (await offersMove(page)) return (mover = page) !== undefined;
          return result.isVisible();
        },
        { intervals: [50] },
      )
      .toBe(true);
    if (!mover) return;
    const step = await mover.locator("[data-step]").getAttribute("data-step");
    await anyMove(mover);
    for (const page of pages) await expect(page.locator("[data-step]")).not.toHaveAttribute("data-step", step);
  }
}
