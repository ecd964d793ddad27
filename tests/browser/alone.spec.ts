import {
  act,
  atStep,
  button,
  expect,
  handCard,
  matchId,
  PHONE,
  playToTheEnd,
  press,
  sitDown,
  station,
  takeSeat,
  test,
  turn,
  watch,
  yourTurn,
} from "../support/pages.ts";
import { BREACH, DIALLO, ORDER, RAMPART } from "../support/script.ts";

const odds = (page) => page.getByRole("complementary", { name: "Odds" });

test("one click starts a duel with the bot, and after it the rematch is played from the other side", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: { fair: true, hurried: true } });
  const page = await visitor();
  await page.goto(server.url);
  await press(page, "More options for a bot game");
  await expect(page.getByTestId("win-rate")).toContainText(/win 3\d% of Medium duels/);
  await page.getByRole("radio", { name: "Rookie bot" }).check();
  await page.reload();
  await press(page, /^Play a bot Rookie bot, Medium, as the Operators/);
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Rookie bot");
  await expect(turn(page)).toContainText("Send one operator");
  await expect(odds(page)).toContainText(/Operators [<\d]+%/);
  await playToTheEnd(page);
  await expect(button(page, /Dice verified/)).toBeVisible();

  await press(page, /Rematch/);
  const suggested = page.getByRole("region", { name: "Suggested targets" }).getByRole("button");
  await expect(suggested).toHaveCount(3);
  await suggested.first().click();
  await press(page, /^Choose /);
  await playToTheEnd(page);
  await press(page, /Dice verified/);
  await expect(page.getByRole("dialog")).toContainText("your own seed went into it");
});

test("a solo mission with a hand-picked team has hints, keeps its rolls through a refresh, and can be played out", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: { dice: [1, 6, 6, 6, 6, 6, 1, 1] } });
  const page = await visitor(PHONE);
  await page.goto(server.url);
  await press(page, /^Solo/);
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("radio", { name: "Pick by hand" }).check();
  await expect(button(page, "Start")).toBeDisabled();
  for (const name of [/Rampart/, /Breach/, /Diallo/]) await dialog.getByRole("checkbox", { name }).check();
  await dialog.getByRole("radio", { name: "Hard" }).check();
  await expect(dialog.getByText("Hard takes 2 operators. Dropped from your team: Diallo.")).toBeInViewport();
  await press(page, "Start");

  await press(page, "Hint");
  await expect(page.getByTestId("hint")).toContainText(
    /^Deploy (Rampart|Breach)\. The next best \(Deploy \w+\) is .*points/,
  );
  await act(page, BREACH);
  await atStep(page, 8);
  await page.reload();
  await expect(station(page, BREACH)).toContainText("KIA");
  for (let card = 1; card < 5; card++) await act(page, RAMPART);

  // One operator, three turns and 3 HP: after one miss, nothing can win.
  await press(page, "Attack on 2+");
  await press(page, "Play it out");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("You lose");
  expect((await server.api.record(matchId(page))).pickedTeam).toBe(true);
});

test("three players share a co-op mission to its end", async ({ serve, visitor }) => {
  const server = await serve({ script: { dice: [6, 2] } });
  const [ana, ben, cy] = [await visitor(), await visitor(PHONE), await visitor()];
  await ana.goto(server.url);
  await press(ana, /^Co-op/);
  await ana.getByLabel("Your name").fill("Ana");
  await expect(ana.getByRole("dialog").getByRole("radio", { name: "Impossible" })).toHaveCount(0);
  await press(ana, "Open the room");
  await expect(button(ana, "Start the mission")).toBeDisabled();
  const link = await ana.getByRole("textbox", { name: "Invite link" }).inputValue();
  await takeSeat(ben, link, "Ben");
  await takeSeat(cy, link, "Cy");
  await press(ana, "Start the mission");

  for (const [operator, owner] of [
    [RAMPART, "Ana"],
    [BREACH, "You"],
    [DIALLO, "Cy"],
  ])
    await expect(station(ben, operator)).toContainText(owner);
  await expect(button(ben, /^Select/)).toHaveCount(1);
  await press(ben, "Suggest Diallo");
  await expect(station(cy, DIALLO)).toContainText("Suggested by Ben");
  await act(cy, DIALLO);
  await atStep(ana, 8);
  await expect(ana.getByText("Suggested by")).toHaveCount(0);
  await server.restart();
  for (const page of [ana, ben, cy]) await page.reload();
  await act(ben, BREACH);
  await ben.setViewportSize({ width: 320, height: 568 });
  const flag = turn(ben).locator("b", { hasText: "The team is choosing" });
  expect(await flag.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await playToTheEnd(cy, ana, ben);
  await expect(ben.getByRole("region", { name: "Result" })).toContainText("You win");
});

test("between people only spectators get the odds, and Fill for me keeps the cards already placed", async ({
  serve,
  visitor,
}) => {
  const { mara, jonah } = await sitDown({ serve, visitor });
  const watcher = await watch(await visitor(PHONE), mara.url());
  const sides = watcher.getByRole("list", { name: "Players" }).getByRole("listitem");
  await expect(sides).toContainText([/Mara\s*HVT/, /Jonah\s*Operators/], { useInnerText: true });
  await expect(odds(watcher)).toHaveCount(0);
  await mara.getByRole("radio", { name: /Gregor Vanchev/ }).check();
  await press(mara, "Choose Vanchev");
  await handCard(mara, ORDER[0]).press("4");
  await press(mara, "Fill for me");
  await expect(button(mara, /Lock in · 5 of 5/)).toBeEnabled();
  await expect(button(mara, /^Slot 4: Overwatch Position/)).toBeVisible();
  await mara.getByRole("region", { name: "Your hand" }).getByRole("button", { pressed: false }).first().click();
  await expect(turn(mara)).toContainText("The gauntlet is full");
  await press(mara, /Lock in/);
  await expect(odds(watcher)).toContainText(/Operators \d+%/);
  await yourTurn(mara);
  for (const page of [mara, jonah]) await expect(odds(page).or(button(page, "Hint"))).toHaveCount(0);

  await press(watcher, "Menu");
  await press(watcher, "Settings");
  await watcher.getByLabel("Odds bar").uncheck();
  await watcher.reload();
  await atStep(watcher, 5);
  await expect(odds(watcher)).toHaveCount(0);
});
