import {
  act,
  atStep,
  button,
  challenge,
  expect,
  handCard,
  logOf,
  matchId,
  openRoom,
  PHONE,
  pickTarget,
  pickVariable,
  playToTheEnd,
  press,
  resign,
  setUp,
  sitDown,
  station,
  takeSeat,
  test,
  turn,
  watch,
  yourTurn,
} from "../support/pages.ts";
import { BREACH, DIALLO, ORDER, RAMPART } from "../support/script.ts";

const result = (page) => page.getByRole("region", { name: "Result" });

test("a scripted duel runs from invite to rematch, through a refresh and a killed server", async ({
  serve,
  visitor,
}) => {
  const script = { dice: [5, 3, 4, 4, 2, 6, 5, 2, 4, 1, 3, 5], aims: [RAMPART] };
  const { server, mara, jonah, invite } = await sitDown({ serve, visitor }, { script });
  const watcher = await watch(await visitor(), mara.url());
  const everyone = [mara, jonah, watcher];

  await expect(mara).toHaveTitle(/Your turn/);
  await expect(jonah).not.toHaveTitle(/Your turn/);
  for (const page of [jonah, watcher]) {
    await expect(turn(page)).toContainText(/Mara is choosing.*Picking the target/);
    await expect(page.getByRole("region", { name: "Briefing" })).toContainText("Arms Shipment Interception");
    await expect(page.getByRole("region", { name: "The team", exact: true })).toContainText("Rampart");
  }
  for (const page of everyone) await expect(page.getByTestId("watching")).toContainText("1 watching");
  await expect(mara.getByRole("radio")).toHaveCount(30);

  await pickTarget(mara);
  for (const id of ORDER.slice(0, 3)) await handCard(mara, id).click();
  await mara.reload();
  await expect(button(mara, /Lock in · 3 of 5/)).toBeDisabled();
  for (const id of ORDER.slice(3)) await handCard(mara, id).click();
  await press(mara, /Lock in/);

  await challenge(mara, jonah, RAMPART);
  await challenge(mara, jonah, BREACH);
  await pickVariable(mara);
  await yourTurn(jonah);
  await expect(station(jonah, BREACH)).toContainText("Breach is Wounded, and deploys only when nobody is Active.");
  await expect(station(jonah, DIALLO).getByRole("img", { name: "1: KIA. 2, 3, 4, 5: Wound. 6: Crit" })).toBeVisible();
  await expect(station(jonah, DIALLO)).toContainText(/5\+Bad.*4\+Printed.*−1Pressure.*Needs 6/);
  expect(await jonah.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.viewport.height);
  await expect(watcher.getByRole("main").getByRole("button", { name: /^(?!Enlarge)/ })).toHaveText(["Look ahead"]);

  await server.kill();
  for (const page of everyone) await expect(page.getByText("You are offline")).toBeVisible();
  await server.start();
  for (const page of everyone) await expect(page.getByText("You are offline")).toBeHidden();

  await act(jonah, RAMPART);
  await press(jonah, "Back to the heal");
  await press(jonah, /Heal on 3\+/);
  await atStep(jonah, 14);
  await act(jonah, RAMPART);
  await challenge(mara, jonah, RAMPART);
  await pickVariable(mara);
  await expect(station(jonah, DIALLO)).toContainText("Selected");
  await press(jonah, "Deploy Diallo");
  await press(jonah, "Deploy anyway");

  await act(jonah, BREACH);
  await atStep(jonah, 25);
  await jonah.reload();
  await act(jonah, RAMPART);
  await press(jonah, "Attack on 5+");
  await expect(station(watcher, RAMPART)).toContainText("KIA");
  await act(jonah, BREACH);

  for (const page of everyone) {
    await expect(result(page)).toContainText("Target down");
    await expect(page.getByTestId("last-roll")).toContainText("Breach attacks, needs 2+: Hit, Vanchev at 0 HP");
    await expect(page.getByTestId("score")).toHaveText(/Mara 0\s*Jonah 1/);
    await expect(page.getByRole("list", { name: "Cards left out" })).toContainText("Climate Conditions");
  }

  const first = mara.url();
  await press(jonah, /Rematch/);
  await expect(mara.getByText("Jonah wants a rematch")).toBeVisible();
  await press(mara, /Rematch/);
  await yourTurn(jonah);
  await expect(turn(watcher)).toContainText("Jonah is choosing");
  await resign(jonah);
  await expect(watcher.getByTestId("score")).toHaveText(/Mara 1\s*Jonah 1/);

  await watcher.goto(first);
  await expect(result(watcher)).toContainText("Target down");
  await expect(watcher.getByRole("link", { name: "Go to the rematch" })).toHaveAttribute("href", `/m/${matchId(mara)}`);
  await watcher.goto(invite);
  await expect(watcher).toHaveURL(mara.url());
});

test("a Tactical duel against hvt serve itself is played to its end", async ({ serve, visitor }) => {
  const server = await serve();
  const [host, guest, watcher] = [await visitor(), await visitor(PHONE), await visitor()];
  const invite = await openRoom(host, server.url, { choose: ["Operators", "Easy", "Tactical"] });
  await watcher.goto(await host.getByRole("textbox", { name: "Watch link" }).inputValue());
  await expect(watcher.getByText("The match has not started")).toBeVisible();
  await takeSeat(guest, invite);
  await pickTarget(guest);
  await atStep(guest, 4);
  await server.restart();
  for (const page of [host, guest]) await page.reload();
  await playToTheEnd(host, guest);
  await expect(result(watcher)).toBeVisible();
  expect(await logOf(watcher)).toEqual(await logOf(guest));
  expect((await server.api.record(matchId(host))).options).toMatchObject({
    criticals: "marked",
    counterTarget: "chosen",
  });
});

test("the HVT player aims under Tactical, and a Wounded operator can recover", async ({ serve, visitor }) => {
  const script = { team: [RAMPART], dice: [6, 6, 6, 6, 2, 1, 5, 6, 6] };
  const { mara, jonah } = await sitDown({ serve, visitor }, { script, choose: ["HVT", "Impossible", "Tactical"] });
  await setUp(mara);
  await expect(mara.getByRole("radiogroup", { name: /Variables/ }).getByRole("radio")).toHaveCount(4);
  for (let card = 0; card < 5; card++) await challenge(mara, jonah, RAMPART);
  await press(jonah, "Recover");
  await press(mara, "Fire at Rampart");
  await expect(station(mara, RAMPART)).toContainText("Wounded");
  await press(mara, "Fire at Rampart");
  await expect(result(jonah)).toContainText(/You lose.*Team lost/);
});

test("the draft works by drag and by keyboard, and holding a card enlarges it", async ({ serve, visitor }) => {
  const { mara } = await sitDown({ serve, visitor });
  await pickTarget(mara);
  const slots = mara.getByRole("region", { name: "Your gauntlet" }).getByRole("listitem");
  const drag = async (from, to) => {
    const { x, y, width, height } = await to.boundingBox();
    await from.hover();
    await mara.mouse.down();
    await mara.mouse.move(x + width / 2, y + height / 2, { steps: 12 });
    await mara.mouse.up();
    await expect(mara.locator("[data-dnd-dragging]")).toHaveCount(0);
  };
  await expect(handCard(mara, "security-patrol")).toContainText(/RampartGood.*4\+BreachBad, Pressure.*6/);

  await drag(handCard(mara, ORDER[0]), slots.nth(3));
  await handCard(mara, ORDER[1]).press("2");
  await handCard(mara, ORDER[2]).press("Enter");
  await expect(slots).toContainText(["Security Patrol", "Infrastructure Maze", "3", "Overwatch Position", "5"]);
  await drag(slots.nth(3).getByRole("button"), slots.nth(0));
  await slots.nth(1).getByRole("button").press("ArrowRight");
  await mara.keyboard.press("ArrowRight");
  await expect(slots).toContainText(["Overwatch Position", "2", "Security Patrol", "Infrastructure Maze", "5"]);

  await handCard(mara, ORDER[4]).hover();
  await mara.mouse.down();
  await expect(mara.getByRole("dialog")).toContainText("Endless reboot");
  await mara.mouse.up();
  await press(mara, "Close");
  await expect(button(mara, /Lock in · 3 of 5/)).toBeVisible();
});
