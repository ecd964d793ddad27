import { STANDARD_DECK } from "@hvt/rules";
import {
  atStep,
  challenge,
  expect,
  logOf,
  matchId,
  pickTarget,
  pickVariable,
  press,
  resign,
  setUp,
  sitDown,
  test,
  turn,
  watch,
  yourTurn,
} from "../support/pages.ts";
import { BREACH, HAND, ORDER, RAMPART } from "../support/script.ts";

/** The cards that a page's markup or storage names, by id or by name. */
async function cardsKnownTo(page) {
  const { rest, study } = await page.evaluate(() => {
    const study = document.querySelector('[aria-label="What the team may face"]')?.outerHTML ?? "";
    const markup = document.documentElement.outerHTML.replace(study, "");
    return { study, rest: markup + JSON.stringify([localStorage, sessionStorage]) };
  });
  // The wait screen's study gives nothing away as long as it lists the whole deck.
  const { challenges } = STANDARD_DECK;
  if (study) for (const id of challenges.ids) expect(study).toContain(challenges.get(id).name);
  return HAND.filter((id) => rest.includes(id) || rest.includes(challenges.get(id).name));
}

test("no page names a face-down card, and card backs are all alike", async ({ serve, visitor }) => {
  const { mara, jonah } = await sitDown({ serve, visitor });
  const watcher = await watch(await visitor(), mara.url());
  await setUp(mara);
  await pickVariable(mara);
  for (const page of [jonah, watcher]) {
    await atStep(page, 6);
    expect(await cardsKnownTo(page)).toEqual([ORDER[0]]);
    const backs = await page
      .getByRole("img", { name: "Face-down card" })
      .evaluateAll((all) => all.map((back) => back.outerHTML));
    expect(backs).toEqual(Array(4).fill(backs[0]));
    expect((await logOf(page)).filter((line) => line.startsWith("Challenge"))).toEqual([
      "Challenge 1: Overwatch Position",
    ]);
  }
  expect((await cardsKnownTo(mara)).toSorted()).toEqual(ORDER.toSorted());
});

test("a late spectator gets the same table and log as an early one", async ({ serve, visitor }) => {
  const { mara, jonah } = await sitDown({ serve, visitor }, { script: { dice: [5, 1, 2] } });
  const early = await watch(await visitor(), mara.url());
  await setUp(mara);
  for (const operator of [RAMPART, BREACH, RAMPART]) await challenge(mara, jonah, operator);
  await atStep(early, 14);
  const late = await watch(await visitor(), mara.url());
  await expect.poll(() => early.getByRole("main").ariaSnapshot()).toBe(await late.getByRole("main").ariaSnapshot());
  await expect(late.getByRole("list", { name: "Mission log" })).toContainText("Breach deploys, needs 5+: KIA");
});

test("a rematch leaks nothing and inherits nothing, and only those still at the table follow it", async ({
  serve,
  visitor,
}) => {
  const { server, mara, jonah } = await sitDown({ serve, visitor }, { script: { dice: [2] } });
  const [stays, leaves] = [await watch(await visitor(), mara.url()), await watch(await visitor(), mara.url())];
  const first = matchId(mara);
  await setUp(mara);
  await challenge(mara, jonah, RAMPART);
  await atStep(stays, 8);

  const table = await stays.getByRole("main").ariaSnapshot();
  await leaves.getByRole("link", { name: "HVT home" }).click();
  await press(leaves, "Play a friend");
  await press(leaves, "Open the room");
  await expect(stays.getByTestId("watching")).toContainText("1 watching");
  expect(await stays.getByRole("main").ariaSnapshot()).toBe(table);

  await resign(jonah);
  await press(stays, "Open the mission log");
  await Promise.all([mara, jonah].map((page) => press(page, /Rematch/)));
  await yourTurn(jonah);
  await pickTarget(jonah);
  const { next } = await server.api.record(first);
  for (const page of [mara, stays]) {
    await expect(turn(page)).toContainText(/Jonah is choosing.*Building the gauntlet/);
    expect([matchId(page), await cardsKnownTo(page)]).toEqual([next, []]);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.getByText("Wounded")).toHaveCount(0);
  }
  await expect(jonah.getByRole("button", { name: /Lock in · 0 of 5/ })).toBeVisible();
  await expect(leaves.getByText("Your room is open")).toBeVisible();
});
