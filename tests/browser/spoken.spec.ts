import { atStep, button, DESKTOP, expect, sitDown, test, yourTurn } from "../support/pages.ts";
import { RAMPART } from "../support/script.ts";

async function keys(page, ...names) {
  await yourTurn(page);
  await expect(page.locator("main [data-focus]").first()).toBeFocused();
  for (const name of names) await page.keyboard.press(name);
}

test("by keyboard alone, each result is announced once and in order, and focus lands on the next choice", async ({
  serve,
  visitor,
}) => {
  const script = { team: [RAMPART], dice: [6, 6, 6, 6, 6, 1, 2, 1, 1, 1, 1, 1, 3] };
  const { mara, jonah } = await sitDown(
    { serve, visitor },
    { script, choose: ["HVT", "Impossible"], guest: { ...DESKTOP, reducedMotion: "no-preference", newcomer: true } },
  );
  await keys(mara, "ArrowDown", "Shift+Tab", "Shift+Tab", ..."vanchev", "Enter", "Tab", "Tab", "Enter");
  await atStep(mara, 4);
  await keys(mara, ...Array(5).fill(["Enter", "Tab"]).flat());
  while (!(await button(mara, /Lock in/).evaluate((element) => element === document.activeElement)))
    await mara.keyboard.press("Tab");
  await mara.keyboard.press("Enter");
  for (let card = 0; card < 5; card++) {
    await atStep(mara, 5 + card * 3);
    await keys(mara, "Space", "Enter");
    await atStep(jonah, 6 + card * 3);
    await keys(jonah, "Enter");
  }
  await atStep(jonah, 21);
  await button(jonah, "Describe the table").press("Enter");
  await expect(jonah.getByRole("log")).toContainText(
    "Confrontation, turn 1. Rampart is Active. Vanchev has 2 HP. Jonah: Choosing who acts.",
  );
  await jonah.locator("[data-focus]").focus();
  await jonah.evaluate(() => {
    const watchStrips = () => {
      window.lastLit = document.querySelector(".tile.lit")?.textContent ?? window.lastLit;
    };
    new MutationObserver(watchStrips).observe(document.body, { subtree: true, attributes: true });
  });
  for (const step of [21, 27, 33]) {
    await atStep(jonah, step);
    await keys(jonah, "Enter");
  }

  await expect(jonah.getByRole("heading", { name: "Target down" })).toBeFocused();
  // The last roll played out on the table before the result replaced it.
  expect(await jonah.evaluate(() => window.lastLit)).toMatch(/^3\s*Hit/);
  const spoken = await jonah.getByRole("log").locator("p").allTextContents();
  const miss = "Vanchev fires at Rampart, needs 2+, rolls 1: Miss.";
  expect(spoken.filter((line) => line.startsWith("Challenge 2"))).toEqual(["Challenge 2: Rigged Entry Points."]);
  expect(spoken.slice(-10)).toEqual([
    miss,
    "Turn 2 of 3.",
    "Your turn. Attack the target.",
    "Rampart attacks, needs 2+, rolls 1: Miss.",
    miss,
    miss,
    "Turn 3 of 3.",
    "Your turn. Attack the target.",
    "Rampart attacks, needs 2+, rolls 3: Hit, Vanchev at 0 HP.",
    "Vanchev goes down in turn 3. The operators win.",
  ]);
});
