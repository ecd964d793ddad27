import { act, atStep, expect, headless, press, station, takeSeat, test, turn } from "../support/pages.ts";
import { BREACH } from "../support/script.ts";

test("in co-op, Deploy asks about a teammate's heal, Hint says whose move it is, and the log keeps its place", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: { team: ["ren-takahashi", BREACH, "amara-diallo"], dice: [2] } });
  const { id, code, token } = await server.api.create({ mode: "coop", difficulty: "medium", name: "Mara" });
  const page = await visitor({ viewport: { width: 1280, height: 720 } });
  await takeSeat(page, `${server.url}/j/${code}`);
  const mara = await headless(server, id, token);
  await server.api.start(id, token);
  await atStep(page, 5);
  await mara.until(({ record }) => record.steps.length === 5);

  await press(page, "Hint");
  await expect(page.getByTestId("hint")).toContainText(/Leave this one to Mara: Deploy \w+\. .*\(Deploy Breach\)/);
  // The keys are promised only where they are heard.
  await expect(page.locator("kbd").filter({ visible: true })).toHaveCount(0);
  await station(page, BREACH).locator(".card").click();
  await expect(page.locator("kbd").filter({ visible: true })).toHaveText(["Enter"]);

  const log = page.getByRole("list", { name: "Mission log" });
  await log.evaluate((list) => list.scrollTo(0, 0));
  await expect(page.getByRole("button", { name: "Jump to newest" })).toBeVisible();
  await mara.move({ type: "deploy", operator: "ren-takahashi" });
  await atStep(page, 8);
  expect(await log.evaluate((list) => list.scrollTop)).toBe(0);
  await press(page, "Jump to newest");
  await expect(log.getByRole("listitem").last()).toBeInViewport({ ratio: 0.9 });

  await expect(turn(page)).toContainText("Send one operator");
  await expect(turn(page)).not.toContainText("You may try a heal");
  await act(page, BREACH);
  await expect(page.getByRole("dialog")).toContainText("Mara has a Medic who can still try a heal");
  await press(page, "Wait for the heal");
  await atStep(page, 8);
});
