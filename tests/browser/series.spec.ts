import { actorOf, fold, PRESETS } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { button, expect, headless, matchId, PHONE, press, resign, takeSeat, test, watch } from "../support/pages.ts";
import { BREACH, RAMPART } from "../support/script.ts";
import { playLeg, tokenIn } from "../support/series.ts";

const result = (page) => page.getByRole("region", { name: "Result" });

test("a series goes from leg to leg by itself, and the ladder can give it to who lost the last mission", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: { dice: [4] } });
  const order = { mode: "duel", difficulty: "medium", name: "Mara", side: "hvt", legs: 2, clock: 300 };
  const { id, code, token: mara } = await server.api.create({ ...order, options: PRESETS.versus });
  const [jonah, spectator] = [await visitor(PHONE), await visitor()];
  await takeSeat(jonah, `${server.url}/j/${code}`);
  await expect(jonah).toHaveTitle(/Leg 1 has begun/);
  await watch(spectator, `${server.url}/m/${id}`);
  const token = await tokenIn(jonah, id);

  await playLeg({ hvt: await headless(server, id, mara), operators: await headless(server, id, token) }, RAMPART);
  await press(jonah, "On to leg 2");
  await expect(spectator.getByRole("list", { name: "Ready for leg 2" })).toContainText(/Mara.*Not yet.*Jonah.*Ready/);
  await jonah.reload();
  await expect(button(jonah, "You are ready")).toBeVisible();
  await expect(jonah.getByRole("row", { name: /Unwounded 3 Active/ })).toBeVisible();
  await expect(jonah.getByText(/Decline|rematch|accurate|Luck/i)).toHaveCount(0);

  const { next } = await server.api.rematch(id, mara);
  await expect(jonah.getByTestId("goal")).toContainText("Keep the target standing past turn 1");
  await expect(spectator.getByTestId("goal")).toContainText("take the target down in turn 1");
  await jonah.goto(`${server.url}/m/${id}`);
  await expect(jonah.getByTestId("turn")).toContainText("Your turn");
  expect([matchId(jonah), matchId(spectator)]).toEqual([next, next]);
  for (const [width, height] of [
    [844, 340],
    [320, 568],
  ]) {
    await jonah.setViewportSize({ width, height });
    for (const part of [
      jonah.getByTestId("goal"),
      jonah.getByRole("timer", { name: "Your clock" }),
      jonah.locator(".dock"),
    ])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }

  await playLeg({ hvt: await headless(server, next, token), operators: await headless(server, next, mara) }, BREACH);
  await expect(result(jonah).getByRole("heading")).toHaveText("Series won");
  await expect(jonah.getByTestId("score")).toHaveText(/Mara 0\s*Jonah 1/);
  await expect(result(spectator)).toContainText("Jonah takes the series on the unwounded");
  await expect(spectator.getByRole("row", { name: /Decides/ })).toContainText(/Unwounded.*3 Active.*2 Active/);

  await jonah.goto(`${server.url}/matches`);
  await expect(jonah.getByRole("main").getByRole("listitem")).toHaveText([/vs Mara.*series.*Won/]);
  await jonah.getByRole("link", { name: "Replay" }).click();
  await press(jonah, "Replay");
  await expect(jonah).toHaveURL(new RegExp(`/s/${id}/1\\?step=`));
  await jonah.getByRole("radio", { name: "Leg 2" }).click();
  await expect(jonah.getByRole("complementary", { name: "Series" })).toContainText("Leg 1: target down in turn 1");
  await server.api.rematch(next, mara);
  await expect(jonah.getByText(/Mara.* wants a rematch/)).toBeVisible();
  await expect(jonah.getByRole("link", { name: "Answer" })).toHaveAttribute("href", `/m/${next}`);
});

test("against a bot, the page asks for the second leg unpressed, and its seed passes the dice check", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: { fair: true, hurried: true } });
  const page = await visitor();
  await page.clock.install();
  await page.goto(server.url);
  await press(page, "More options for a bot game");
  for (const name of ["Rookie bot", "Both sides", "Impossible"]) await page.getByRole("radio", { name }).check();
  await expect(page.getByRole("radio", { name: "Versus" })).toBeChecked();
  await press(page, "Start");
  await expect(page.getByText("Leg 1 of 2")).toBeVisible();

  const seat = await headless(server, matchId(page), await tokenIn(page, matchId(page)));
  const random = seededRandom(1);
  const isNotTheBots = ({ record, viewer }) => [viewer, null].includes(actorOf(fold(record).position));
  for (let step; (step = randomStep(fold((await seat.until(isNotTheBots)).record).position, random));)
    await seat.move(step);
  await expect(button(page, "On to leg 2")).toBeVisible();
  await page.clock.fastForward(8000);
  await expect(page.getByTestId("goal")).toBeVisible();

  await resign(page);
  await expect(result(page)).toContainText(/Series lost\s*Rookie bot takes the series by forfeit/);
  await press(page, /Dice verified.*set-up as in leg 1/);
  await expect(page.getByRole("dialog")).toContainText(/carried over as given.*your own seed went into it/);
});
