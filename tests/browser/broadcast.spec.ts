import { STANDARD_DECK } from "@hvt/rules";
import {
  atStep,
  button,
  expect,
  handCard,
  headless,
  matchId,
  openRoom,
  pickTarget,
  press,
  test,
} from "../support/pages.ts";
import { HAND, ORDER, RAMPART } from "../support/script.ts";
import { tokenIn } from "../support/series.ts";

const STREAM = { viewport: { width: 1920, height: 1080 } };

async function cardsOn(page) {
  const text = await page.locator("body").textContent();
  return HAND.filter((id) => text.includes(STANDARD_DECK.challenges.get(id).name));
}

test("a masked player gives a caster their cards, and an overlay follows the rematch", async ({ serve, visitor }) => {
  const server = await serve({ script: { dice: [1] } });
  const [mara, caster, overlay] = [await visitor(), await visitor(STREAM), await visitor(STREAM)];
  const code = (await openRoom(mara, server.url)).split("/").at(-1);
  const id = matchId(mara);
  await press(mara, "Broadcast");
  await press(mara, "I trust them: make the link");
  const link = await mara.getByLabel("Caster’s link").inputValue();
  await mara.getByLabel(/I am streaming/).check();
  for (const secret of [code, link]) expect(await mara.content()).not.toContain(secret);
  await press(mara, "Close");
  await press(mara, "Peek");
  await expect(mara.getByTestId("code")).toHaveText(code);

  await caster.goto(link);
  const { token } = await server.api.join({ code, name: "Jonah" });
  const jonah = await headless(server, id, token);
  await expect(mara.getByText("You have let a caster see your cards.")).toBeVisible();
  await pickTarget(mara);
  await expect(mara.getByText("Peek to build the gauntlet.")).toBeVisible();
  await expect(mara.getByRole("region", { name: "Your hand" })).toBeHidden();
  await press(mara, "Peek");
  for (const card of ORDER) await handCard(mara, card).click();
  await press(mara, /Lock in/);
  await atStep(mara, 5);
  expect(await cardsOn(mara)).toEqual([ORDER[0]]);

  await caster.reload();
  await expect.poll(() => cardsOn(caster)).toEqual(HAND);
  await expect(caster.getByTestId("advice")).toContainText(/in Mara’s place\s*Pick /);
  // The link is taken, so a second browser gets what any spectator does.
  await overlay.goto(link.replace("#", "?overlay#"));
  await expect(overlay.getByRole("alert")).toContainText("in use in another browser");
  expect(await cardsOn(overlay)).toEqual([ORDER[0]]);
  await expect(overlay.locator("button, a, input")).toHaveCount(0);
  await expect(overlay.locator("body")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");

  const hvtToken = await tokenIn(mara, id);
  await (await headless(server, id, hvtToken)).move({ type: "variable", number: 2 });
  await jonah.move({ type: "deploy", operator: RAMPART }, 6);
  await expect(overlay.getByTestId("swing")).toContainText(/\+[\d.]+ Mara/);
  await expect(overlay.getByTestId("chance")).toContainText(/HVT\s*\d+%/);

  await press(mara, "Menu");
  await press(mara, "Broadcast");
  await press(mara, "Revoke");
  await expect(button(mara, "Revoke")).toBeHidden();
  await expect(caster.getByRole("alert")).toContainText("revoked");
  expect(await cardsOn(caster)).toEqual(ORDER.slice(0, 2));

  await jonah.move({ type: "forfeit", side: "operators", reason: "resign" });
  await expect(overlay.getByRole("heading", { name: "Mara wins" })).toBeVisible();
  await server.api.rematch(id, token);
  const { next } = await server.api.rematch(id, hvtToken);
  await overlay.waitForURL(`**/b/${next}?overlay`);
  await expect(overlay.getByTestId("score")).toContainText("1 – 0");
});
