import { readFileSync } from "node:fs";
import { actorOf, fold } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { atStep, button, expect, headless, press, startSolo, resign, test } from "../support/pages.ts";
import { hvt } from "../support/process.ts";

const WALKTHROUGH = JSON.parse(readFileSync(new URL("../vectors/walkthrough.json", import.meta.url), "utf8"));
const backs = (page) => page.getByRole("img", { name: "Face-down card" });

async function duelPlayedUpTo(server, steps) {
  const host = await server.api.create({ mode: "duel", difficulty: "easy", name: "Mara", side: "hvt" });
  const guest = await server.api.join({ code: host.code, name: "Jonah" });
  const seats = {
    hvt: await headless(server, host.id, host.token),
    operators: await headless(server, host.id, guest.token),
  };
  const random = seededRandom(8);
  const playUpTo = async (length) => {
    for (;;) {
      const record = await server.api.record(host.id, host.token);
      const { position } = fold(record);
      if (record.steps.length >= length || !actorOf(position)) return record;
      await seats[actorOf(position)].move(randomStep(position, random), record.steps.length);
    }
  };
  return { url: `${server.url}/m/${host.id}`, record: await playUpTo(steps), playUpTo };
}

test("a finished match is its own replay, with a debrief, a link to any step, and a record to download", async ({
  serve,
  visitor,
}) => {
  const server = await serve({
    script: { dice: [2, 5, 3, 4, 2, 5, 1, 4], team: ["ren-takahashi", "dario-vasquez", "amara-diallo", "kai-brennan"] },
  });
  const { url, record } = await duelPlayedUpTo(server, Infinity);
  const page = await visitor();
  await page.goto(url);
  const debrief = page.getByRole("region", { name: "Debrief" });
  await expect(debrief.getByRole("listitem")).toContainText([
    "The dice",
    "Jonah’s decisions",
    "Mara’s decisions",
    "Hidden cards",
  ]);
  await expect(debrief).toContainText(/Jonah’s costliest call.*Better: /);
  await expect(button(page, "Dice check failed")).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).steps).toEqual(record.steps);
  const { costliest } = JSON.parse(hvt(["review", "--json", await download.path()]).stdout);
  await button(page, "See it").first().click();
  await atStep(page, costliest.operators.step);

  await page.getByRole("slider", { name: "Step" }).fill("5");
  await expect(backs(page)).toHaveCount(4);
  await page.getByRole("radio", { name: "HVT" }).check();
  await expect(backs(page)).toHaveCount(0);
  await page.getByRole("radio", { name: "Operators" }).check();
  await press(page, "Step forward");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(`${url}?step=7`);
  await page.reload();
  await atStep(page, 7);
  await page.getByRole("slider", { name: "Step" }).fill(String(record.steps.length - 4));
  await press(page, "Play");
  await expect(debrief).toBeVisible();
});

test("a spectator steps back through a live match, sees no more than then, and returns to the present", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: { team: ["ren-takahashi", "dario-vasquez", "amara-diallo", "kai-brennan"] } });
  const { url, playUpTo } = await duelPlayedUpTo(server, 8);
  const page = await visitor();
  await page.goto(url);
  await press(page, "Look back");
  await atStep(page, 7);
  await expect(backs(page)).toHaveCount(4);
  await expect(page.getByRole("radio", { name: "All cards" })).toHaveCount(0);
  await playUpTo(11);
  await expect(page.getByText("7 / 11")).toBeVisible();
  await press(page, "Back to live");
  await atStep(page, 11);
});

test("a record file replays with no upload, and a bad one names its fault and its step", async ({ serve, visitor }) => {
  const server = await serve();
  const page = await visitor();
  await page.goto(`${server.url}/replay`);
  const uploads = [];
  page.on("request", (request) => request.method() !== "GET" && uploads.push(request.url()));
  const bad = { ...WALKTHROUGH, steps: WALKTHROUGH.steps.with(5, { type: "deploy", operator: "kai-brennan" }) };
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "bad.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(bad)) });
  await expect(page.getByRole("alert")).toContainText(/bad.json: Step 5 is illegal.*not in this team/);

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "mission.json"));
      return transfer;
    },
    `\uFEFF${JSON.stringify(WALKTHROUGH)}`,
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await press(page, "Last step");
  await expect(page.getByRole("region", { name: "Debrief" })).toContainText("The team’s decisions");
  await expect(button(page, "Dice cannot be checked")).toBeVisible();
  expect(uploads).toEqual([]);
});

test("My matches lists past games with their results, and the browser checks the commitment that it was shown", async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  const page = await visitor();
  await startSolo(page, server.url);
  await resign(page);
  await expect(button(page, /Dice verified/)).toBeVisible();
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.startsWith("hvt.match."));
    localStorage[key] = localStorage[key].replace(/"commitment":"\w+"/, `"commitment":"${"0".repeat(64)}"`);
  });
  await page.goto(`${server.url}/matches`);
  await expect(page.getByRole("main").getByRole("listitem")).toContainText([/Solo mission.*Lost/]);
  await page.getByRole("link", { name: "Replay" }).click();
  await press(page, "Dice check failed");
  await expect(page.getByRole("dialog")).toContainText("not the one that this browser was shown");
});
