import { PRESETS } from "@hvt/rules";
import { atStep, button, expect, headless, PHONE, press, station, test, turn } from "../support/pages.ts";
import { BREACH, DIALLO, ORDER, RAMPART } from "../support/script.ts";

const shortlist = (page) => page.getByLabel("The shortlist");
const spoken = (page) => page.getByRole("log").locator("p");

test("a Versus duel shows its shortlist, spent numbers and aimed shot to both sides, and plays by keyboard", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: { dice: [6, 6, 6, 6, 6, 1, 1, 1, 1] } });
  const duel = { mode: "duel", difficulty: "medium", options: PRESETS.versus, aids: false };
  const host = await server.api.create({ ...duel, name: "Mara", side: "hvt" });
  const guest = await server.api.join({ code: host.code, name: "Jonah" });
  const [mara, jonah] = [await visitor(), await visitor({ ...PHONE, viewport: { width: 320, height: 640 } })];
  const sit = async (page, { token }) => {
    await page.goto(`${server.url}/t/${host.id}#${await server.api.ticket(host.id, token)}`);
    await press(page, "Continue here");
    return headless(server, host.id, token);
  };
  const [hvt, operators] = await Promise.all([sit(mara, host), sit(jonah, guest)]);
  const move = async (seat, at, step) => {
    await seat.until(({ record }) => record.steps.length === at);
    expect(await seat.move(step)).toEqual({ ok: true });
  };

  await expect(shortlist(jonah).getByRole("listitem")).toHaveCount(6);
  await expect(jonah.getByRole("list", { name: /How Versus differs/ }).getByRole("listitem")).toHaveCount(3);
  const verb = turn(jonah).getByText("is choosing");
  expect(await verb.evaluate((word) => word.offsetLeft + word.scrollWidth <= word.parentElement.offsetWidth)).toBe(
    true,
  );
  await expect(shortlist(mara).getByRole("radio")).toHaveCount(6);
  await expect(shortlist(mara)).not.toContainText("Team wins");
  await expect(shortlist(mara).getByRole("radio").first()).toBeFocused();
  await mara.keyboard.press("Space");
  await mara.keyboard.press("Enter");
  await press(mara, "Plan the numbers");
  await expect(mara.getByRole("cell", { name: /Crit fail/ })).toHaveCount(8);
  await press(mara, "Close");
  await move(hvt, 5, { type: "arrange", cards: ORDER });

  await expect(mara.getByRole("radio").first()).toBeFocused();
  await mara.keyboard.press("5");
  await mara.keyboard.press("Enter");
  await move(operators, 7, { type: "deploy", operator: BREACH });
  await expect(mara.getByRole("radio", { name: /Spent on challenge 1/ })).toBeDisabled();
  await expect(mara.getByRole("cell", { name: /Crit fail/ })).toHaveCount(4);
  await expect(jonah.getByTitle("The 5 was spent on challenge 1")).toBeVisible();
  await expect(jonah.getByRole("table")).toHaveCount(0);
  await jonah.setViewportSize({ width: 844, height: 340 });
  for (const [index, operator] of [DIALLO, RAMPART, RAMPART, RAMPART].entries()) {
    await move(hvt, 9 + index * 3, { type: "variable", number: index + 1 });
    await atStep(jonah, 10 + index * 3);
    const [faces, dock] = await Promise.all(
      [station(jonah, DIALLO).locator(".strip"), jonah.locator(".action")].map((part) => part.boundingBox()),
    );
    expect(faces.y + faces.height).toBeLessThanOrEqual(dock.y);
    await move(operators, 10 + index * 3, { type: "deploy", operator });
  }
  await atStep(jonah, 22);
  await button(jonah.getByRole("region", { name: "The confrontation" }), /^Enlarge/)
    .last()
    .press("Enter");
  await expect(jonah.getByRole("dialog")).toContainText("counterattack");
  await press(jonah, "Close");
  for (const [index, operator] of [RAMPART, BREACH, DIALLO].entries())
    await move(operators, 22 + index * 2, { type: "attack", operator });

  await expect(turn(jonah)).toContainText("Mara is aiming");
  await expect(button(mara, "Select Rampart")).toBeFocused();
  await mara.keyboard.press("2");
  await expect(station(mara, BREACH)).toContainText("In the sights");
  await expect(button(mara, "Fire at Breach")).toBeVisible();
  await mara.keyboard.press("Enter");
  await atStep(jonah, 30);
  await expect(spoken(jonah).filter({ hasText: /Shortlist|spends|aim|fires/ })).toHaveText([
    /^Shortlist: /,
    ...[5, 1, 2, 3, 4].map((die) => new RegExp(`spends the ${die}\\.$`)),
    "Mara is aiming the counterattack.",
    "Mara aims at Breach.",
    /fires at Breach, .*: Wounded\.$/,
  ]);
});

test("the third lesson teaches Versus, and ends with a word on series", async ({ serve, visitor }) => {
  const server = await serve({ script: {} });
  const page = await visitor(PHONE);
  await page.goto(`${server.url}/learn/versus`);
  await page.getByRole("radio", { name: /Kovacs/ }).check();
  await press(page, "Choose Kovacs");
  for (const step of [6, 9, 12, 15, 18]) {
    await atStep(page, step);
    if (step === 12) await page.reload();
    await expect(page.locator("[data-explained]")).toBeVisible();
    await page.getByRole("radio", { disabled: false }).last().check();
    await press(page, /^Spend the/);
  }
  await atStep(page, 28);
  await station(page, DIALLO).locator(".card").click();
  await press(page, "Fire at Diallo");
  await expect(page.getByRole("dialog")).toContainText("two legs");
  await press(page, "Play a series");
  await expect(page).toHaveURL(/\/m\//);
  await expect(shortlist(page).getByRole("radio")).toHaveCount(6);
});
