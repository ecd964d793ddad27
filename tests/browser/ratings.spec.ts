import { button, expect, headless, matchId, PHONE, press, resign, test, watch } from "../support/pages.ts";
import { tokenIn } from "../support/series.ts";

test("a rated series has no aids, and its result leads to the profile and the leaderboard", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const [mara, jonah] = [await visitor(), await visitor(PHONE)];
  await mara.goto(server.url);
  await press(mara, "Play a friend");
  const rated = mara.getByRole("checkbox", { name: /^Rated/ });
  await mara.getByRole("radio", { name: "HVT", exact: true }).check();
  await expect(rated).toBeDisabled();
  await mara.getByRole("radio", { name: "Both sides" }).check();
  await rated.check();
  await press(mara, "Open the room");
  await jonah.goto(await mara.getByRole("textbox", { name: "Invite link" }).inputValue());
  await expect(jonah.getByRole("heading", { level: 1 })).toContainText("a rated series");
  await press(jonah, "Take the seat");
  await jonah.waitForURL(/\/m\//);

  const id = matchId(jonah);
  const { players, steps } = await server.api.record(id);
  const [hvt, operators] = players[0].side === "hvt" ? [mara, jonah] : [jonah, mara];
  await expect(button(hvt, "Pick a target")).toBeVisible();
  await expect(hvt.getByRole("complementary", { name: "Series" })).toContainText("Rated");
  await expect(hvt.getByRole("region", { name: "Suggested targets" })).toHaveCount(0);
  await (await headless(server, id, await tokenIn(hvt, id))).move({ type: "target", card: steps[2].cards[0] });
  await expect(hvt.getByRole("region", { name: "Your hand" })).toBeVisible();
  await expect(button(hvt, /Fill for me/)).toHaveCount(0);
  const spectator = await visitor();
  for (const query of ["", "?step=5"]) {
    await watch(spectator, `${server.url}/m/${id}${query}`);
    await expect(spectator.getByRole("complementary", { name: "Odds" })).toHaveCount(0);
  }
  await spectator.close();

  await resign(hvt);
  const ratingOn = (page) => page.getByRole("region", { name: "Your rating" });
  await expect(ratingOn(hvt)).toContainText("Your first", { timeout: 30_000 });
  await expect(ratingOn(operators)).toContainText("your opponent forfeited before");
  await expect(operators.getByRole("list", { name: "Players" })).toContainText(/Provisional rating \d{4}/);
  await expect(operators.getByRole("img", { name: /Your record.*1 win, 0 draws, 0 losses/ })).toBeVisible();
  await expect(ratingOn(hvt).getByRole("link", { name: /^Resigning/ })).toHaveAttribute(
    "href",
    `/s/${id}/1?step=5&view=hvt`,
  );
  await ratingOn(hvt).getByRole("link", { name: "Your profile" }).click();
  await expect(hvt.getByRole("region", { name: "Player", exact: true })).toContainText("Provisional: 1 of 5 series");
  await expect(hvt.getByRole("link", { name: "See an example" })).toBeVisible();
  await hvt.getByRole("link", { name: "Leaders", exact: true }).click();
  await expect(hvt.getByRole("rowheader")).toHaveText(["Elite bot", "Veteran bot", "Rookie bot"]);
  await expect(hvt.getByText(/cannot show that a player did not consult it/)).toBeVisible();
  await hvt.setViewportSize({ width: 320, height: 568 });
  const squeezed = (links) => links.filter((link) => link.scrollWidth > link.clientWidth).map((link) => link.text);
  expect(await hvt.getByRole("navigation", { name: "Pages" }).getByRole("link").evaluateAll(squeezed)).toEqual([]);
});
