import { STANDARD_DECK } from "@hvt/rules";
import {
  button,
  expect,
  handCard,
  matchId,
  openRoom,
  PHONE,
  pickTarget,
  press,
  resign,
  sitDown,
  takeSeat,
  test,
  turn,
  yourTurn,
} from "../support/pages.ts";
import { ORDER } from "../support/script.ts";
import { SECOND } from "../support/time.ts";

/** The next such request reaches the server, and its answer is cut off. Gives a list that then holds that answer. */
async function loseAnswer(page, url) {
  const lost = [];
  const cutOff = async (route) => {
    if (route.request().method() !== "POST" || lost.length > 0) return route.fallback();
    lost.push(await (await route.fetch()).json());
    return route.abort();
  };
  await page.route(url, cutOff);
  return lost;
}

const noAnswer = (page) => expect(page.getByRole("alert")).toContainText("did not answer");
const row = (page, text) => page.getByRole("main").getByRole("listitem").filter({ hasText: text });

test("a room, a seat and a ticket whose answers were lost are had on the next try, with the draft", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const [host, guest, phone] = [await visitor(), await visitor(PHONE), await visitor(PHONE)];
  const made = await loseAnswer(host, /api\/matches$/);
  await host.goto(server.url);
  await press(host, "Play a friend");
  await host.getByRole("radio", { name: "HVT" }).check();
  for (const name of [/spectate/, /Allow aids/]) await host.getByRole("checkbox", { name }).uncheck();
  await press(host, "Open the room");
  await noAnswer(host);
  await press(host, "Open the room");
  const invite = await host.getByRole("textbox", { name: "Invite link" }).inputValue();
  expect(matchId(host)).toBe(made[0].id);

  await loseAnswer(guest, /api\/join/);
  await guest.goto(invite);
  await expect(guest.getByText("Aids are off")).toBeVisible();
  await press(guest, "Take the seat");
  await noAnswer(guest);
  await expect(guest.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await guest.reload();
  await expect(turn(guest)).toContainText("Operator player");

  await pickTarget(host);
  await handCard(host, ORDER[0]).press("4");
  const links = [];
  for (let count = 0; count < 2; count++) {
    await press(host, "Menu");
    await press(host, "Continue on another device");
    links.push(await host.getByRole("textbox", { name: "Ticket link" }).inputValue());
    await expect(button(host, "Copy ticket link")).toBeVisible();
    await press(host, "Close");
  }
  await loseAnswer(phone, /redeem/);
  await phone.goto(server.url);
  await phone.getByLabel("Join by code").fill(`here: ${links[0]}.`);
  await press(phone, "Join");
  await press(phone, "Continue here");
  await noAnswer(phone);
  await press(phone, "Continue here");
  const placed = button(phone, new RegExp(`^Slot 4: ${STANDARD_DECK.challenges.get(ORDER[0]).name}`));
  await expect(placed).toBeVisible();
  await phone.goto(invite);
  await expect(placed).toBeVisible();
});

test("with storage blocked, a seat outlives a refresh, and its link restores it elsewhere", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const [host, guest] = [await visitor(), await visitor({ ...PHONE, newcomer: true, permissions: ["clipboard-read"] })];
  await guest.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
  });
  await takeSeat(guest, await openRoom(host, server.url, { choose: ["Operators"], spectators: false }));
  await yourTurn(guest);
  await press(guest, "Menu");
  await guest.reload();
  await yourTurn(guest);
  await expect(guest.getByRole("alert")).toContainText("closing the tab loses your seat");
  await press(guest, "Copy seat link");
  const later = await visitor();
  await later.goto(await guest.evaluate(() => navigator.clipboard.readText()));
  await press(later, "Continue here");
  await yourTurn(later);
  await expect(later.getByRole("complementary", { name: "Your seat" })).toHaveCount(0);
});

test("the home page leads with Resume, says when the server is down, recovers, and tells of a rematch", async ({
  serve,
  visitor,
}) => {
  const { server, mara, jonah } = await sitDown({ serve, visitor });
  const history = await jonah.context().newPage();
  await history.route(/api\//, (route) => route.abort());
  await history.goto(`${server.url}/matches`);
  await expect(history.getByRole("alert")).toContainText("could not be loaded");
  await expect(button(history, "Show more")).toHaveCount(0);
  await history.unrouteAll();

  await jonah.goto(server.url);
  const resume = jonah.getByRole("link", { name: "Resume" });
  for (const control of [resume, button(jonah, "Play a friend")]) await expect(control).toBeInViewport({ ratio: 1 });
  await server.kill();
  await expect(jonah.getByRole("alert")).toContainText(["may be out of date", "Live matches cannot be shown"]);
  await expect(resume).toBeVisible();
  await server.start();
  await expect(jonah.getByRole("alert")).toHaveCount(0);
  await expect(row(history, "vs Mara")).toBeVisible();

  await expect(mara.getByText("You are offline")).toBeHidden();
  await resign(mara);
  await expect(resume).toBeHidden();
  await press(mara, /^Rematch/);
  await expect(row(jonah, "Offered by Mara")).toBeVisible();
  await expect(jonah).toHaveTitle(/A rematch is offered/);
  await jonah.getByRole("link", { name: "Answer" }).click();
  await expect(jonah.getByRole("region", { name: "Result" })).toBeVisible();
});

test("a Cancel that comes after the pairing says so, and a match that is called off is in no history", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: { wound: true } });
  const [page, other] = [await visitor(PHONE), await visitor()];
  const enqueued = await loseAnswer(page, /api\/queue$/);
  // The news of the pairing never arrives, so the page is still waiting when Cancel is pressed.
  const paired = Promise.withResolvers();
  await page.route(/queue\/(poll|accept)/, async (route) => {
    const response = await route.fetch();
    return (await response.json()).paired ? paired.resolve() : route.fulfill({ response });
  });
  await page.route("**/api/commitment", (route) => route.abort());
  await page.goto(`${server.url}/quick`);
  await expect(page.getByRole("alert")).toHaveText("The server is not answering. Trying again…");
  await page.unroute("**/api/commitment");
  await other.goto(`${server.url}/quick`);
  await paired.promise;
  expect(await page.evaluate(() => JSON.parse(sessionStorage["hvt.queue"]).token)).toBe(enqueued[0].token);
  await page.getByRole("link", { name: "Cancel" }).click();
  await expect(page.getByText("found just before you stopped looking")).toBeVisible();
  for (const each of [page, other]) await expect(each.locator("[data-step]")).toBeVisible();

  await other.close();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Not connected");
  await server.pass(31 * SECOND);
  await press(page, "Call it off");
  await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
  await page.goto(`${server.url}/matches`);
  await expect(page.getByText("No matches have been played")).toBeVisible();
});

test("whoever leaves a co-op mission keeps it in their history, and the rest follow its rematch", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: {} });
  const ana = await server.api.create({ mode: "coop", difficulty: "medium", name: "Ana" });
  const [ben, cy] = [await visitor(PHONE), await visitor()];
  await takeSeat(ben, `${server.url}/j/${ana.code}`, "Ben");
  await takeSeat(cy, `${server.url}/j/${ana.code}`, "Cy");
  await server.api.start(ana.id, ana.token);
  await press(ben, "Menu");
  await press(ben, "Leave the mission");
  await press(ben, /^Yes/);
  await ben.getByRole("link", { name: "My matches" }).click();
  await expect(row(ben, "Co-op with Ana, Cy")).toContainText("Left");

  await server.api.leave(ana.id, ana.token);
  await resign(cy);
  await expect(cy.getByRole("region", { name: "Result" })).toBeVisible();
  const seatsIn = (page, id) => page.evaluate((key) => JSON.parse(localStorage[key] ?? "{}").seats, `hvt.match.${id}`);
  const [{ token }] = await seatsIn(cy, ana.id);
  await cy.goto(server.url);
  const { next } = await server.api.rematch(ana.id, token);
  await expect(cy.getByRole("link", { name: "Resume" })).toHaveAttribute("href", `/m/${next}`);
  expect(await seatsIn(cy, next)).toEqual([{ seat: 0, token }]);
  await ben.reload();
  await expect(row(ben, "Co-op")).toContainText([/Left\s*Replay/]);
  expect(await seatsIn(ben, next)).toBeUndefined();
});
