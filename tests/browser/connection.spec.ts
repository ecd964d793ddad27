import {
  act,
  atStep,
  button,
  challenge,
  DESKTOP,
  expect,
  matchId,
  openRoom,
  PHONE,
  pickVariable,
  press,
  setUp,
  sitDown,
  station,
  takeSeat,
  test,
  turn,
  yourTurn,
} from "../support/pages.ts";
import { BREACH, RAMPART } from "../support/script.ts";

const offline = (page) => page.getByText("You are offline. Reconnecting");
const players = (page) => page.getByRole("list", { name: "Players" });

test("a roll stands through a refresh and the Back button", async ({ serve, visitor }) => {
  const { mara, jonah } = await sitDown({ serve, visitor }, { script: { dice: [1] } });
  await setUp(mara);
  await challenge(mara, jonah, RAMPART);
  await atStep(mara, 8);
  await jonah.reload();
  await expect(station(jonah, RAMPART)).toContainText("KIA");
  await mara.goBack();
  await mara.getByRole("link", { name: "Resume" }).click();
  await expect(station(mara, RAMPART)).toContainText("KIA");
});

test("after a drop there is a notice, a press sends nothing, and the true table returns by itself", async ({
  serve,
  visitor,
}) => {
  const { mara, jonah } = await sitDown({ serve, visitor });
  await setUp(mara);
  await challenge(mara, jonah, RAMPART);
  await atStep(jonah, 8);
  await jonah.context().setOffline(true);
  await expect(offline(jonah)).toBeVisible();
  await pickVariable(mara);
  await jonah.context().setOffline(false);
  await yourTurn(jonah);
  await expect(offline(jonah)).toBeHidden();

  await jonah.context().setOffline(true);
  await expect(offline(jonah)).toBeVisible();
  await act(jonah, BREACH);
  await expect(jonah.getByText("nothing was sent")).toBeVisible();
  await jonah.evaluate(() => scrollTo(0, 0));
  const [banner, toast] = [await offline(jonah).boundingBox(), await jonah.getByText("nothing was sent").boundingBox()];
  expect(toast.y).toBeGreaterThanOrEqual(banner.y + banner.height);
  await jonah.context().setOffline(false);
  await expect(offline(jonah)).toBeHidden();
  await act(jonah, RAMPART);
  await atStep(mara, 11);
  await expect(station(mara, BREACH)).toContainText("Must deploy once");
});

test("fast refreshes and a second tab leave one seat, still present", async ({ serve, visitor }) => {
  const { server, mara, jonah } = await sitDown({ serve, visitor });
  for (let count = 0; count < 5; count++) await jonah.reload({ waitUntil: "domcontentloaded" });
  await setUp(mara);
  const tab = await jonah.context().newPage();
  await tab.goto(jonah.url());
  await challenge(mara, tab, RAMPART);
  await jonah.close();
  await challenge(mara, tab, BREACH);
  await atStep(mara, 11);
  await expect(players(mara)).toContainText(/Jonah.*online/);
  await expect(mara.getByTestId("watching")).toContainText("0 watching");
  expect((await server.api.record(matchId(mara))).players).toHaveLength(2);
  await tab.close();
  await expect(players(mara)).toContainText("Not connected");
});

test("a host whose phone slept wakes to the dealt table", async ({ serve, visitor }) => {
  const server = await serve({ script: {} });
  const [host, guest] = [await visitor(PHONE), await visitor()];
  const invite = await openRoom(host, server.url, { choose: ["Operators"] });
  await host.context().setOffline(true);
  await expect(offline(host)).toBeVisible();
  // However long the sleep, the most that it can cost is the room, and a restart drops that at once.
  await server.restart();
  await takeSeat(guest, invite);
  await setUp(guest);
  await pickVariable(guest);
  await host.context().setOffline(false);
  await expect(turn(host)).toContainText("Send one operator");
});

test("a double click on Heal over a slow line shows that it waits, and rolls once", async ({ serve, visitor }) => {
  const { server, mara, jonah } = await sitDown({ serve, visitor }, { script: { dice: [2, 1] }, guest: DESKTOP });
  await setUp(mara);
  await challenge(mara, jonah, RAMPART);
  await pickVariable(mara);
  await yourTurn(jonah);

  await jonah.evaluate(() => {
    const { send } = WebSocket.prototype;
    const held = [];
    WebSocket.prototype.send = function (bytes) {
      held.push(send.bind(this, bytes.slice()));
    };
    window.endLag = () => {
      WebSocket.prototype.send = send;
      for (const deliver of held) deliver();
    };
  });
  await button(jonah, /Heal on/).dblclick();
  await expect(jonah.locator("[data-heal]")).toHaveText("Sending…");
  await jonah.evaluate(() => window.endLag());
  await atStep(jonah, 11);
  await act(jonah, BREACH);
  await atStep(jonah, 13);
  const { steps } = await server.api.record(matchId(jonah));
  expect(steps.slice(9).map(({ type }) => type)).toEqual(["heal", "roll", "deploy", "roll"]);
});

test("a player who left after offering a rematch finds it under Resume", async ({ serve, visitor }) => {
  const { server, mara, jonah } = await sitDown({ serve, visitor });
  await press(mara, "Menu");
  await press(mara, "Resign");
  await press(mara, "Yes, resign");
  await press(jonah, /Rematch/);
  await expect(jonah.getByText("Waiting for Mara")).toBeVisible();
  await jonah.goto(server.url);
  await press(mara, /Rematch/);
  await expect(turn(mara)).toContainText("Jonah is choosing");
  await jonah.reload();
  await expect(jonah.getByRole("listitem").filter({ hasText: "vs Mara" })).toContainText("Your turn");
  await jonah.getByRole("link", { name: "Resume" }).click();
  await yourTurn(jonah);
});
