import { PRESETS, STANDARD_DECK } from "@hvt/rules";
import { accuracyOf, assess } from "@hvt/solver";
import { act, atStep, button, expect, headless, PHONE, press, takeSeat, test, watch } from "../support/pages.ts";
import { BREACH, DIALLO, RAMPART } from "../support/script.ts";
import { playLeg, tokenIn } from "../support/series.ts";

const odds = (page) => page.getByRole("complementary", { name: "Odds" });
const accuracy = (page, name) => page.getByRole("region", { name: `Accuracy: ${name}` });
const percent = (decisions) => `${Math.round(accuracyOf(decisions) * 100)}%`;

test("a series without aids is judged only once it is over, and a decision can be tried until the best is found", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: { dice: [3], shortlist: STANDARD_DECK.targets.ids.slice(0, 6) } });
  const options = PRESETS.versus;
  const order = { mode: "duel", difficulty: "medium", name: "Mara", side: "hvt", legs: 2, options, aids: false };
  const { id, code, token: mara } = await server.api.create(order);
  const [jonah, spectator] = [await visitor(PHONE), await visitor()];
  await takeSeat(jonah, `${server.url}/j/${code}`);
  const token = await tokenIn(jonah, id);
  await playLeg({ hvt: await headless(server, id, mara), operators: await headless(server, id, token) }, DIALLO);

  await watch(spectator, `${server.url}/m/${id}?step=6`);
  await atStep(spectator, 6);
  await expect(spectator.getByRole("region", { name: "Decision" }).or(odds(spectator))).toHaveCount(0);
  await server.api.rematch(id, token);
  const { next } = await server.api.rematch(id, mara);
  await playLeg({ hvt: await headless(server, next, token), operators: await headless(server, next, mara) }, RAMPART);

  const legs = (await server.api.series(id)).records.map((record) => assess(record).decisions);
  const his = ["operators", "hvt"].map((side, leg) => legs[leg].filter((decision) => decision.side === side));
  await expect(accuracy(jonah, "Jonah")).toBeVisible();
  await expect(jonah.getByRole("region", { name: "Debrief" })).toContainText("ended in a draw");
  await spectator.goto(`${server.url}/s/${id}`);
  for (const page of [jonah, spectator]) {
    await expect(accuracy(page, "Jonah").getByRole("heading")).toContainText(`${percent(his.flat())} accurate`);
    await expect(accuracy(page, "Jonah")).toContainText(`Leg 1, Operators: ${percent(his[0])}`);
    await expect(accuracy(page, "Mara").getByRole("heading")).toContainText("accurate");
    await expect(page.getByRole("heading", { name: /chance to/ })).toHaveText([/to win/, /to take the series/]);
  }

  const trial = jonah.getByRole("complementary", { name: "Try it again" });
  await accuracy(jonah, "Jonah").getByRole("button", { name: "Try it again" }).click();
  await atStep(jonah, his.flat().toSorted((a, b) => b.cost - a.cost)[0].step);
  await expect(trial).toBeVisible();
  await jonah.goBack();
  await expect(accuracy(jonah, "Jonah")).toBeVisible();

  const [{ step, best, grade }] = his[0];
  await press(jonah, "Replay");
  await jonah.getByRole("slider", { name: "Step" }).fill(String(step));
  await expect(jonah.getByRole("region", { name: "Decision" })).toContainText(
    new RegExp(`${grade}.*Deploy Diallo`, "i"),
  );
  await expect(jonah.getByTestId("reason")).toContainText(/clears on \d faces and Diallo on \d/);
  await press(jonah, "Try it again");
  await expect(jonah.getByTestId("reason").or(odds(jonah)).or(button(jonah, "Hint"))).toHaveCount(0);
  await act(jonah, DIALLO);
  await expect(trial).toContainText(/Try 1: Deploy Diallo. That costs [\d.]+ points/);
  await act(jonah, best.operator);
  await expect(trial).toContainText("You found it");
  await press(jonah, "Back to the replay");
  await expect(jonah).toHaveURL(new RegExp(`/1\\?step=${step}$`));
});

test("in co-op, a costliest call is named after whoever made it", async ({ serve, visitor }) => {
  const server = await serve({ script: {} });
  const { id, code, token } = await server.api.create({ mode: "coop", difficulty: "medium", name: "Mara" });
  const [jonah, spectator] = [await visitor(), await visitor()];
  await takeSeat(jonah, `${server.url}/j/${code}`);
  const seats = [await headless(server, id, token), await headless(server, id, await tokenIn(jonah, id))];
  await server.api.start(id, token);
  // Jonah has Breach, and Mara the other two.
  const deploys = [BREACH, DIALLO, DIALLO, RAMPART, RAMPART].map((operator) => ({ type: "deploy", operator }));
  const attacks = [RAMPART, DIALLO, BREACH].map((operator) => ({ type: "attack", operator }));
  let length = 0;
  for (const move of [...deploys, ...attacks]) {
    await Promise.all(seats.map((seat) => seat.until(({ record }) => record.steps.length > length)));
    length = seats[0].view.record.steps.length;
    expect(await seats[Number(move.operator === BREACH)].move(move)).toEqual({ ok: true });
  }

  const { decisions } = assess(await server.api.record(id, token));
  expect(decisions.toSorted((a, b) => b.cost - a.cost)[0].played.operator).toBe(RAMPART);
  await spectator.goto(`${server.url}/m/${id}`);
  const maras = /Mara’s costliest call.*Deploy Rampart\. Better/;
  await expect(jonah.getByRole("article")).toHaveText([/Your costliest call.*Deploy Breach\. Better/, maras]);
  await expect(spectator.getByRole("article")).toHaveText([maras]);
});
