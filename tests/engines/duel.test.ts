import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { actorOf, callsign, choicesOf, STANDARD_DECK, winnerOf } from "@hvt/rules";
import { expect, onTestFinished, test } from "vitest";
import { ORDER } from "../support/script.ts";
import { arrange, caughtUp, DUEL, positionAt, serverProcess, sit, TARGET } from "../support/table.ts";
import { atStep, click, find } from "./controls.ts";
import { firefox, webkit } from "./engines.ts";

const LAPTOP = { width: 1440, height: 800 };
const PICTURES = join(import.meta.dirname, "../../test-results");

/** The move that either player makes. */
function moveAt(position) {
  const setUp = { target: TARGET, arrange: arrange() }[position.phase.kind];
  return setUp ?? choicesOf(position, actorOf(position))[0];
}

async function sendOperator(page, { type, operator }) {
  await click(page, "button", new RegExp(`^Select ${callsign(STANDARD_DECK, operator)}`));
  await click(page, "button", new RegExp(`^${type}`.replace(/\w/, (first) => first.toUpperCase())));
}

/** How each kind of move is made on the page. */
const ON_THE_PAGE = {
  async target(page) {
    await click(page, "radio", /Gregor Vanchev/);
    await click(page, "button", /^Choose Vanchev/);
  },
  async arrange(page) {
    expect(await page.evaluate(draftUnderDock), "pixels of the hand that lie under the dock").toBeLessThanOrEqual(0);
    for (const id of ORDER) await click(page, "button", new RegExp(STANDARD_DECK.challenges.get(id).name), "Your hand");
    await click(page, "button", /^Lock in/);
  },
  async variable(page) {
    await click(page, "radio", /./, "Variables");
    await click(page, "button", /^Play /);
  },
  deploy: sendOperator,
  attack: sendOperator,
};

function draftUnderDock() {
  const cards = [...document.querySelectorAll('[aria-label="Your hand"] button')];
  const dock = [...document.querySelectorAll("button")].find((each) => /Lock in/.test(each.textContent)).parentElement;
  return Math.max(...cards.map((card) => card.getBoundingClientRect().bottom)) - dock.getBoundingClientRect().top;
}

async function playAgainst(opponent, page, photograph) {
  await caughtUp([opponent], 2);
  for (let position = positionAt(opponent); actorOf(position); position = positionAt(opponent)) {
    const at = opponent.view.record.steps.length;
    const step = moveAt(position);
    await atStep(page, at);
    if (actorOf(position) === opponent.view.viewer) expect(await opponent.move(step)).toEqual({ ok: true });
    else {
      if (step.type === "arrange") await photograph("draft");
      await ON_THE_PAGE[step.type](page, step);
    }
    await expect.poll(() => opponent.view.record.steps[at]?.type).toBe(step.type);
  }
  expect(winnerOf(positionAt(opponent))).toBe("operators");
  await expect.poll(() => find(page, "region", /^Result/)).not.toBeNull();
}

function watchForFaults() {
  window.faults = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(type, (event) => window.faults.push(String(event.message ?? event.reason ?? event.blockedURI)));
}

test.each(Object.entries({ firefox, webkit }))(
  "in %s, a guest plays a whole duel as the HVT, and its rematch as the operators",
  async (engine, open) => {
    const { api } = await serverProcess({ script: {} });
    const page = await open(LAPTOP);
    mkdirSync(PICTURES, { recursive: true });
    const photograph = async (name) => writeFileSync(join(PICTURES, `${engine}-${name}.png`), await page.screenshot());
    onTestFinished(() => photograph("last"));

    const { id, code, token } = await api.create({ ...DUEL, side: "operators" });
    const mara = await sit(api, id, token);
    await page.goto(api.url);
    await page.evaluate(() => {
      const preferences = { speed: "instant", knownTerms: ["Pressure", "Init", "Wounded", "Recover"] };
      localStorage.setItem("hvt.preferences", JSON.stringify(preferences));
    });
    // The router starts once the words have come, and WebKit's driver would take that for the next page's arrival.
    await expect.poll(() => find(page, "button", /^Play a friend/)).not.toBeNull();
    await page.goto(`${api.url}/j/${code}`);
    await click(page, "textbox", /Your name/);
    await page.evaluate(watchForFaults);
    await page.type("jonah");
    await click(page, "button", /^Take the seat/);
    await playAgainst(mara, page, photograph);
    expect(mara.view.seats[1].name).toBe("jonah");

    await click(page, "button", /Rematch/);
    await mara.until(({ seats }) => seats[1].wantsRematch);
    const { next } = await api.rematch(id, token);
    await playAgainst(await sit(api, next, token), page, photograph);
    expect(await page.evaluate(() => window.faults)).toEqual([]);
  },
);
