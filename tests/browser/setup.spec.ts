import { readFileSync } from "node:fs";
import { STANDARD_DECK } from "@hvt/rules";
import { rateTargets } from "@hvt/solver";
import { button, expect, handCard, headless, PHONE, pickTarget, press, test } from "../support/pages.ts";
import { ORDER } from "../support/script.ts";

const NAMES = ORDER.map((id) => STANDARD_DECK.challenges.get(id).name);

/** Mara is the HVT and Jonah the operators. One of them sits at the page, and the other has no browser. */
async function duelAt(page, server, side) {
  const host = await server.api.create({ mode: "duel", difficulty: "medium", name: "Mara", side: "hvt" });
  const guest = await server.api.join({ code: host.code, name: "Jonah" });
  const [mine, theirs] = side === "hvt" ? [host, guest] : [guest, host];
  await page.goto(`${server.url}/t/${host.id}#${await server.api.ticket(host.id, mine.token)}`);
  await press(page, "Continue here");
  return headless(server, host.id, theirs.token);
}

/** The first move of a quick flick is longer than any distance that could start a drag. */
async function flickUp(page, from) {
  const { x, y, width } = await from.boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (moved) => ({ x: x + width / 2, y: y + 30 - moved });
  await touch("touchStart", at(0));
  for (let moved = 40; moved <= 130; moved += 15) await touch("touchMove", at(moved));
  await touch("touchEnd");
}

test("on a short phone targets are searched and sorted, the hand scrolls, and a draft's keys keep the focus", async ({
  serve,
  visitor,
}) => {
  const page = await visitor({ ...PHONE, viewport: { width: 375, height: 553 } });
  await duelAt(page, await serve({ script: {} }), "hvt");
  const targets = page.getByRole("group", { name: "Targets" }).getByRole("radio");
  await expect(targets.first()).toHaveAccessibleName(/^Mira Kovacs/);
  await page.getByRole("combobox", { name: "Sort" }).selectOption("Name");
  await expect(targets.first()).toHaveAccessibleName(/^A/);
  await page.getByRole("searchbox").fill("nobody at all");
  await expect(page.getByText("No target matches")).toBeVisible();
  await page.getByRole("searchbox").fill("VANCHEV");
  await targets.check();
  await press(page, "Enlarge Gregor Vanchev");
  await expect(page.getByRole("region", { name: "Dossier" })).toBeVisible();
  await press(page, "Close");
  await press(page, "Choose Vanchev");

  const slots = page.getByRole("region", { name: "Your gauntlet" }).getByRole("listitem");
  await handCard(page, ORDER[0]).tap({ position: { x: 30, y: 20 } });
  await flickUp(page, handCard(page, ORDER[2]));
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await expect(button(page, /Lock in · 1 of 5/)).toBeVisible();

  await button(page, /^Slot 1:/).press("5");
  await expect(button(page, /^Slot 5:/)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(handCard(page, ORDER[0])).toBeFocused();
  for (const key of ["Enter", "ArrowRight"]) await page.keyboard.press(key);
  await expect(slots).toContainText(["1", NAMES[0], "3", "4", "5"]);
  await page.keyboard.press("z");
  await expect(page.getByRole("dialog", { name: NAMES[0] })).toBeVisible();
});

test("the waiting player is told who decides what, and the debrief shows a better draft as cards", async ({
  serve,
  visitor,
}) => {
  const page = await visitor();
  const mara = await duelAt(page, await serve({ script: {} }), "operators");
  const now = page.locator("[aria-current=step]");
  await expect(now).toContainText("Mara is picking the target");
  await mara.move({ type: "target", card: rateTargets(mara.view.record)[0].card }, 2);
  await expect(now).toContainText("Mara is building the gauntlet");
  await mara.move({ type: "arrange", cards: ORDER }, 4);
  await mara.move({ type: "forfeit", side: "hvt", reason: "resign" }, 5);

  await expect(page.getByRole("region", { name: "Debrief" })).toContainText(/Mara resigned.*when play stopped/);
  await expect(page.getByRole("list", { name: "Played draft" }).getByRole("listitem")).toContainText(NAMES);
  await expect(page.getByRole("list", { name: "Better draft" }).getByRole("listitem")).toHaveCount(5);
  await button(page, "See it").evaluate((element) => element.scrollIntoView({ block: "center" }));
  const reading = await page.evaluate(() => scrollY);
  await press(page, "See it");
  await expect(page.getByRole("radio", { name: "HVT" })).toBeChecked();
  const mark = page.getByRole("region", { name: "Decision" });
  await expect(mark.getByRole("list", { name: "Played draft" }).getByRole("listitem")).toContainText(NAMES);
  await page.getByRole("radio", { name: "Operators" }).check();
  await expect(mark).toContainText("face down in this view");
  for (const name of NAMES) await expect(mark).not.toContainText(name);

  await press(page, "See why");
  await press(page, "Try it again");
  const trial = page.getByRole("complementary", { name: "Try it again" });
  for (const id of ORDER) await handCard(page, id).click();
  await press(page, /Lock in/);
  await expect(trial).toContainText(/Try 1.*That costs/);
  await press(page, "Show me");
  await expect(trial).toContainText("The best move: Lock in");
  await page.goBack();
  await expect(mark).toContainText("Another draft from the same hand was better");
  await page.goBack();
  await expect(page.getByRole("region", { name: "Debrief" })).toBeVisible();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(reading);
});

test("a match that was called off has no winner and no debrief", async ({ serve, visitor }) => {
  const [server, page] = [await serve(), await visitor()];
  const { steps, ...settings } = JSON.parse(readFileSync(new URL("../vectors/walkthrough.json", import.meta.url)));
  const timeout = { type: "forfeit", side: "operators", reason: "timeout" };
  const record = { ...settings, void: true, steps: [...steps.slice(0, 6), timeout] };
  await page.goto(`${server.url}/replay`);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "off.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(record)) });
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(page.getByText("2 / 7")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("End");
  await expect(page.getByRole("region", { name: "Result" })).toContainText(/No winner.*Called off.*was away/);
  await expect(page.getByText(/Working out|Luck vs decisions|HVT wins/)).toHaveCount(0);
});

test("the longest callsign stays inside its place in the team's row on the smallest phone", async ({
  serve,
  visitor,
}) => {
  const page = await visitor({ ...PHONE, viewport: { width: 320, height: 568 } });
  await duelAt(page, await serve({ script: { team: ["ilara-nkosi", "ren-takahashi", "amara-diallo"] } }), "hvt");
  const name = page.locator(".member .heading").filter({ hasText: "Ghost Bloom", visible: true });
  const overhang = await name.evaluate((element) => {
    const words = new Range();
    words.selectNodeContents(element);
    return words.getBoundingClientRect().right - element.closest(".member").getBoundingClientRect().right;
  });
  expect(overhang).toBeLessThanOrEqual(0.5);

  await pickTarget(page);
  await expect(page.getByText(/Draft hidden/)).toHaveText("Draft hidden from Jonah and spectators");
  const cutShort = await page
    .locator(":is([data-part=team], [data-part=draft], [data-part=hand]) :is(.clipped, .named)")
    .evaluateAll((all) =>
      all.filter((text) => text.scrollWidth > text.clientWidth && text.clientWidth > 1).map((text) => text.textContent),
    );
  expect(cutShort).toEqual([]);
});
