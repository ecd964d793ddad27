import { readFileSync } from "node:fs";
import { actorOf, fold, winnerOf } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { atStep, button, expect, headless, press, startSolo, resign, test } from "../support/pages.ts";
import { hvt } from "../support/process.ts";

const WALKTHROUGH = JSON.parse(readFileSync(new URL("../vectors/walkthrough.json", import.meta.url), "utf8"));
const backs = (page) => page.getByRole("img", { name: "Face-down card" });

function choose(page, record, name = "match.json") {
  const buffer = Buffer.from(JSON.stringify(record));
  return page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/json", buffer });
}

function drop(page, text) {
  return page.locator("main").evaluate((main, content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], "mission.json"));
    main.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
}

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
  await choose(page, bad, "bad.json");
  await expect(page.getByRole("alert")).toContainText(/bad.json: Step 5 is illegal.*not in this team/);

  await drop(page, `\uFEFF${JSON.stringify(WALKTHROUGH)}`);
  await page.getByRole("slider", { name: "Step" }).fill("7");
  await expect(page).toHaveURL(/step=7$/);
  await page.reload();
  await atStep(page, 7);
  await press(page, "Last step");
  await expect(page.getByRole("region", { name: "Debrief" })).toContainText("The team’s decisions");
  await expect(button(page, "Dice cannot be checked")).toBeVisible();
  expect(uploads).toEqual([]);
});

test("a file is compared with the server's match, and a forged die is named on opening", async ({ serve, visitor }) => {
  const server = await serve();
  const { url, record } = await duelPlayedUpTo(server, Infinity);
  const page = await visitor();
  const warning = page.getByRole("alert");
  await page.goto(`${server.url}/replay`);
  await page.route("**/by-commitment/*", (route) => route.abort(), { times: 1 });
  await choose(page, record);
  await expect(page.getByText("The server cannot be reached")).toBeVisible();
  await expect(page.getByText("is the same as this server’s record")).toBeVisible();

  const resignation = { type: "forfeit", side: winnerOf(fold(record).position), reason: "resign" };
  const players = record.players.map(({ side }, seat) => ({ ...record.players[1 - seat], side }));
  await drop(page, JSON.stringify({ ...record, players, steps: [...record.steps.slice(0, 5), resignation] }));
  await expect(warning).toContainText(/differs .* in the players, the result and the moves or dice from step 5 on/);
  await expect(warning.getByRole("link")).toHaveAttribute("href", new URL(url).pathname);
  await press(page, "Last step");
  await expect(button(page, "Not the match that was played")).toBeVisible();

  const roll = record.steps.findIndex(({ type }) => type === "roll");
  const forged = { type: "roll", die: (record.steps[roll].die % 6) + 1 };
  await drop(page, JSON.stringify({ ...record, steps: [...record.steps.slice(0, roll), forged] }));
  await expect(warning).toContainText(
    `Step ${roll} does not agree with the proof: the record has “Roll a ${forged.die}”`,
  );
});

test("a private match's file is compared only in a browser that holds a seat in it", async ({ serve, visitor }) => {
  const server = await serve();
  const solo = { mode: "solo", difficulty: "hard", name: "Mara", spectators: false };
  const { id, token } = await server.api.create(solo);
  await (await headless(server, id, token)).move({ type: "forfeit", side: "operators", reason: "resign" });
  const page = await visitor();
  await page.goto(`${server.url}/replay`);
  await choose(page, await server.api.record(id, token));
  await expect(page.getByText("is not on this server, or is private")).toBeVisible();
  await press(page, "Last step");
  await expect(button(page, /^Dice verified.*players, moves and result not checked$/)).toBeVisible();

  const held = { id, seats: [{ seat: 0, token }], code: null, at: 1, settled: true };
  await page.evaluate((match) => localStorage.setItem(`hvt.match.${match.id}`, JSON.stringify(match)), held);
  await page.reload();
  await expect(button(page, /^Dice verified.*same as the server’s record$/)).toBeVisible();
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
