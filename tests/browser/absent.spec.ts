import {
  button,
  expect,
  headless,
  matchId,
  PHONE,
  press,
  resign,
  sitDown,
  takeSeat,
  test,
  watch,
  yourTurn,
} from "../support/pages.ts";
import { DAY, SECOND } from "../support/time.ts";

const AWAY = 31 * SECOND;
const result = (page) => page.getByRole("region", { name: "Result" });
const players = (page) => page.getByRole("list", { name: "Players" });
const messages = (page) => page.getByRole("log", { name: "Messages" });
const message = (page) => page.getByLabel("Message", { exact: true });

test("a clock waits for an absent player, an offer can come to nothing, and a rematch that nobody comes to is called off", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: { wound: true } });
  const settings = { mode: "duel", difficulty: "medium", side: "operators", clock: 60 };
  const { id, code, token } = await server.api.create({ ...settings, name: "Mara" });
  const jonah = await visitor();
  await takeSeat(jonah, `${server.url}/j/${code}`);
  await expect(jonah.getByText("Mara is not here. The clocks wait until both players are here.")).toBeVisible();
  await server.pass(90 * SECOND);
  await expect(jonah.getByRole("timer", { name: "Your clock" })).toHaveText("1:00 waits");
  await expect(button(jonah, "Call it off")).toHaveCount(0);
  const mara = await headless(server, id, token);
  await expect(jonah.getByRole("timer", { name: "Your clock" })).not.toContainText("waits");
  await resign(jonah);

  await press(jonah, /Rematch/);
  await press(jonah, "Withdraw the offer");
  await expect(result(jonah)).toContainText("You withdrew your offer of a rematch.");
  await press(jonah, /Rematch/);
  await mara.until(({ seats }) => seats[1].wantsRematch);
  await result(jonah).getByRole("link", { name: "Home" }).click();
  await expect(jonah.getByText("your offer of a rematch is withdrawn")).toBeVisible();
  await mara.until(({ seats }) => seats[1].offerEnding === "withdrawn");
  await jonah.goBack();

  mara.close();
  await expect(players(jonah)).toContainText("Not connected");
  await server.api.rematch(id, token);
  await expect(jonah).toHaveTitle(/Rematch offered/);
  await press(jonah, "Decline");
  await expect(result(jonah)).toContainText("Mara’s offer of a rematch was declined.");
  await server.api.rematch(id, token);
  await server.pass(AWAY);
  await expect(result(jonah)).toContainText("Mara’s offer of a rematch lapsed while they were away.");

  await server.api.rematch(id, token);
  await press(jonah, /Rematch/);
  await expect(jonah.getByText("Mara is not here.")).toBeVisible();
  await server.pass(AWAY);
  await press(jonah, "Call it off");
  await expect(result(jonah)).toContainText(/called off/i);
  await expect(result(jonah)).not.toContainText("You win");
  await expect(jonah.getByTestId("score")).toHaveText(/Mara 1\s*Jonah 0/);
});

test("the chat waits for an absent friend and runs on through a rematch, which leaves a spectator in their replay", async ({
  serve,
  visitor,
}) => {
  const { server, mara, jonah } = await sitDown({ serve, visitor });
  const first = mara.url();
  const watcher = await watch(await visitor(), first);
  await press(watcher, "Chat");
  await press(watcher, "Good luck");
  await expect(messages(watcher)).toHaveText("You Good luck");
  await watcher.reload();
  await press(watcher, "Chat");
  await expect(messages(watcher)).toHaveText("You Good luck");
  await press(watcher, "Close");

  await jonah.goto("about:blank");
  await press(mara, "Chat");
  await message(mara).fill("Back at six");
  await message(mara).evaluate(({ form }) => [form.requestSubmit(), form.requestSubmit()]);
  await expect(message(mara)).toHaveValue("");
  await jonah.goto(first);
  await press(jonah, "Chat, new message");
  await expect(messages(jonah)).toHaveText("Mara Back at six");
  await jonah.getByLabel("Mute the others").check();
  for (const page of [mara, jonah]) await press(page, "Close");

  await resign(mara);
  await press(watcher, "Replay");
  await expect(watcher).toHaveURL(/step=/);
  await press(jonah, /Rematch/);
  await press(jonah, "Chat");
  await message(jonah).fill("See you th");
  await mara.evaluate(() => (document.hasFocus = () => false));
  await press(mara, /Rematch/);
  await expect(mara).toHaveTitle(/The match has begun/);
  await yourTurn(jonah);
  await expect(jonah.getByText("The match has begun")).toBeVisible();
  await jonah.keyboard.type("ere");
  await expect(message(jonah)).toHaveValue("See you there");
  await jonah.getByLabel("Mute the others").click();
  await expect(messages(jonah)).toHaveText("Mara Back at six");
  await jonah.getByLabel("Mute the others").check();

  await expect(watcher.getByRole("link", { name: "Go to the rematch" })).toHaveAttribute("href", `/m/${matchId(mara)}`);
  expect(watcher.url()).toContain(`${first}?step=`);
  const second = matchId(mara);
  const seatsOf = (page) => page.evaluate((id) => JSON.parse(localStorage[`hvt.match.${id}`]).seats, second);
  const tokens = (await Promise.all([mara, jonah].map(seatsOf))).map(([{ token }]) => token);
  await resign(mara);
  await expect(result(mara)).toBeVisible();
  await server.api.rematch(second, tokens[0]);
  const { next: third } = await server.api.rematch(second, tokens[1]);
  await watcher.getByRole("link", { name: "Go to the rematch" }).click();
  await expect(watcher).toHaveURL(new RegExp(third));

  const { code } = await server.api.create({ mode: "duel", difficulty: "medium", side: "hvt", name: "Ana" });
  await takeSeat(jonah, `${server.url}/j/${code}`);
  await press(jonah, "Chat");
  await expect(jonah.getByLabel("Mute the others")).not.toBeChecked();
});

test("a team plays again without someone who has left, and does not wait for a closed tab", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ script: { wound: true, fair: true } });
  const { id, code, token } = await server.api.create({ mode: "coop", difficulty: "easy", name: "Ana" });
  const ben = await visitor(PHONE);
  await takeSeat(ben, `${server.url}/j/${code}`, "Ben");
  const cy = await headless(server, id, (await server.api.join({ code, name: "Cy" })).token);
  await server.api.start(id, token);
  await expect(players(ben)).toContainText("Ana");
  await server.api.leave(id, token);
  await expect(ben.getByText(/Ana has left the mission\. You now command/)).toBeVisible();
  cy.close();
  await expect(players(ben)).toContainText("Not connected");
  await server.pass(8 * DAY);
  await expect(result(ben)).toContainText("The team ran out of time.");

  const watcher = await headless(server, id);
  await press(ben, "Play again");
  await expect(players(ben)).toContainText("Cy");
  const { next } = await watcher.until((view) => view.next);
  await expect(ben).toHaveURL(new RegExp(next));
  await ben.reload();
  await yourTurn(ben);
  await expect(ben.getByText("Ana", { exact: true })).toHaveCount(0);
  await server.pass(8 * DAY);
  await expect(button(ben, /Dice verified/)).toBeVisible();
});
