import { deckOf } from "@hvt/rules";
import { puzzleAt, readPuzzleCode } from "@hvt/solver/puzzles";
import { PUZZLES } from "@hvt/solver/testing";
import { act, button, expect, PHONE, press, test } from "../support/pages.ts";

const SPARE_ATTACKER = PUZZLES["spare-attacker"];
const view = readPuzzleCode(SPARE_ATTACKER);
const { answer, trap } = puzzleAt(view);
const status = (page) => page.getByRole("region", { name: "Puzzle" }).getByRole("status");
const progress = (page) => page.getByTestId("progress");

test("a puzzle is missed, tried again and explained, and Back and a reload keep the score", async ({
  serve,
  visitor,
}) => {
  const server = await serve();
  const page = await visitor(PHONE);
  const link = `${server.url}/puzzles/${SPARE_ATTACKER}`;
  await page.goto(link);
  await act(page, trap.step.operator);
  await expect(status(page)).toContainText(`leaves you ${(100 * trap.value).toFixed(1)}%, and there is better`);
  await expect(page.getByTestId("answer")).toBeHidden();

  const { challenges } = deckOf(view);
  const faceUp = view.steps.find(({ type }) => type === "arrange").cards;
  const html = await page.content();
  expect(challenges.ids.filter((card) => html.includes(challenges.get(card).name) && !faceUp.includes(card))).toEqual(
    [],
  );

  await page.reload();
  await expect(status(page)).toHaveText("Your first try missed. Try another.");
  await act(page, answer.step.operator);
  await expect(status(page)).toContainText("that is the best move. Solved.");
  await expect(page.getByTestId("answer")).toContainText("for the confrontation");

  await press(page, "Next puzzle");
  await expect(button(page, "Show me")).toBeVisible({ timeout: 30_000 });
  expect(page.url()).not.toBe(link);
  await page.goBack();
  await expect(status(page)).toHaveText("Solved.");
  await expect(progress(page)).toHaveText("Your level: 1 of 4 · 1 solved");
});

test("a damaged link offers a fresh puzzle, which the home page then resumes", async ({ serve, visitor }) => {
  const server = await serve();
  const page = await visitor();
  await page.goto(`${server.url}/puzzles/${SPARE_ATTACKER.slice(0, -3)}`);
  await expect(page.getByRole("alert")).toContainText("Its link is damaged");
  await press(page, "Try a fresh puzzle");
  await expect(page.getByText("Level 1 puzzle")).toBeVisible({ timeout: 30_000 });
  const link = page.url();

  await page.goto(server.url);
  await press(page, /^Puzzles/);
  await expect(page).toHaveURL(link);
  await press(page, "Show me");
  await expect(page.getByTestId("answer")).toContainText("Obvious");
  await page.goBack();
  await expect(page).toHaveURL(`${server.url}/`);
});
