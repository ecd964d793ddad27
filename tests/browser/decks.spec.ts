import { NIGHT_DECK } from "../support/decks.ts";
import { button, expect, PHONE, playToTheEnd, press, takeSeat, test, turn } from "../support/pages.ts";

test("a deck's link leads to a duel with a bot, with its changes shown, a hint, a debrief and checked dice", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: { fair: true, hurried: true } });
  const page = await visitor();
  // Every challenge is touched, so that the mark shows whichever is dealt.
  const challenges = ["blackout", "rigged-infrastructure", "coordinated-strike", "ambush", "system-failure"];
  const changes = [...challenges, "climate-conditions", "timed-failsafe", "asset-complication"].map((challenge) => ({
    challenge,
    thresholds: 1,
  }));
  const deck = { ...NIGHT_DECK, scenarios: [{ ...NIGHT_DECK.scenarios[0], changes }] };
  await page.goto(`${server.url}/d/${await server.api.publishDeck(deck)}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Night <b>shift</b>");
  await press(page, /^Play a bot/);
  await expect(page.getByRole("checkbox", { name: /^Rated/ })).toBeDisabled();
  await press(page, "Start");

  await expect(turn(page)).toContainText("Send one operator");
  await expect(
    page.locator("[data-challenge]").getByRole("img", { name: "Changed by Night Raid: thresholds +1." }),
  ).toBeVisible();
  await press(page, /Hint/);
  await expect(page.getByTestId("hint")).toContainText("Deploy");
  await press(page, "Close the hint");
  await playToTheEnd(page);
  await expect(button(page, /Dice verified/)).toBeVisible();
  await expect(page.getByRole("region", { name: "Debrief" })).toBeVisible();
});

test("a guest is told of Field conditions and the pool before sitting down", async ({ serve, visitor }) => {
  const server = await serve({ script: { fair: true } });
  const [host, guest] = [await visitor(), await visitor(PHONE)];
  await host.goto(server.url);
  await press(host, "Play a friend");
  await host.getByRole("radio", { name: "Field conditions" }).check();
  await host.getByRole("checkbox", { name: /from a pool/ }).check();
  for (const name of [/^Longshot/, /^Breach/, /^Rampart/]) await host.getByRole("checkbox", { name }).check();
  await expect(button(host, "Open the room")).toBeDisabled();
  await host.getByRole("checkbox", { name: /^Medic/ }).check();
  await press(host, "Open the room");
  const invite = await host.getByRole("textbox", { name: "Invite link" }).inputValue();
  await expect(host.getByRole("region", { name: "Deck" })).toContainText("Field conditions");

  await guest.goto(invite);
  const note = guest.getByRole("region", { name: "Deck" });
  await expect(note).toContainText("pool of 4: Longshot, Breach, Rampart, Medic");
  await note.getByText("What differs: 20 cards changed").click();
  await expect(note.getByRole("listitem").filter({ hasText: "Hostage Rescue" })).toBeVisible();
  await takeSeat(guest, invite);
  for (const page of [host, guest])
    await expect(
      page.getByRole("list", { name: "What this scenario changes" }).filter({ visible: true }),
    ).toBeVisible();
});
