import {
  button,
  expect,
  openRoom,
  PHONE,
  playToTheEnd,
  press,
  takeSeat,
  test,
  turn,
  watch,
  yourTurn,
} from "../support/pages.ts";

async function pasted(page) {
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("textarea"), { id: "paste" })));
  await page.locator("#paste").press("ControlOrMeta+V");
  const text = await page.locator("#paste").inputValue();
  await page.locator("#paste").evaluate((field) => field.remove());
  return text;
}

test("a code joins however it is typed, and a wrong one says so and stays editable", async ({ serve, visitor }) => {
  const server = await serve();
  const [host, guest] = [await visitor(), await visitor(PHONE)];
  const link = await openRoom(host, server.url);
  const code = await host.getByTestId("code").textContent();
  const field = guest.getByLabel("Join by code");
  const type = async (text) => {
    await guest.goto(server.url);
    await field.fill(text);
    await press(guest, "Join");
  };
  for (const typed of [code.toLowerCase(), ` ${code.replace("-", " ")} `, code.replace("-", "—"), `${link} see you`]) {
    await type(typed);
    await expect(guest.getByRole("heading", { level: 1 })).toHaveText("Mara invites you to a duel");
    await expect(guest.getByText("You play the Operators")).toBeVisible();
  }
  await guest.goto(`${link}.`);
  await expect(guest.getByText("Aids are on")).toBeVisible();
  const wrong = (code.startsWith("A") ? "B" : "A") + code.slice(1);
  await type(wrong);
  await expect(guest.getByRole("alert")).toContainText("No match has that code");
  await expect(field).toHaveValue(wrong);
  await expect(field).toBeEditable();
  await expect(host.getByText("Waiting for a friend.")).toBeVisible();
});

test("a host who opens their own invite is asked, and each tab keeps its seat", async ({ serve, visitor }) => {
  const server = await serve();
  const first = await visitor();
  const link = await openRoom(first, server.url);
  const [second, third] = [await first.context().newPage(), await first.context().newPage()];
  await third.goto(link);
  await expect(button(third, "Return to your seat")).toBeVisible();
  await press(third, "Watch");
  await second.goto(link);
  await press(second, "Take the other seat in this tab");
  await expect(turn(second)).toContainText("Mara is choosing");
  for (const tab of [first, second, third]) await tab.reload();
  await yourTurn(first);
  await expect(first.getByRole("list", { name: "Players" })).toContainText("Mara (2)");
  await expect(turn(second)).toContainText("Operator player");
  await expect(third.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(2);
  // It is this tab's one way back, so it cannot be hidden.
  await expect(third.getByRole("complementary", { name: "Your seat" }).getByRole("button")).toHaveCount(1);
  await press(third, "Return to your seat");
  await yourTurn(third);
});

test("names stay plain text, are capped, and are remembered", async ({ serve, visitor }) => {
  const server = await serve();
  const [host, guest] = [await visitor(), await visitor(PHONE)];
  const markup = "<img src=x onerror=a()>";
  await takeSeat(guest, await openRoom(host, server.url, { name: `  ${markup} ` }), `مريم 👨‍👩‍👧‍👦${"W".repeat(200)}`);
  await expect(turn(guest)).toContainText(`${markup} is choosing`);
  await expect(host.getByRole("list", { name: "Players" }).locator("bdi")).toHaveText(`مريم 👨‍👩‍👧‍👦${"W".repeat(18)}`);
  const watcher = await watch(await visitor(PHONE), host.url());
  for (const page of [guest, watcher]) {
    await expect(page.locator("img")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await expect(button(page, "Menu")).toBeInViewport({ ratio: 1 });
  }
  await host.goto(server.url);
  await press(host, "Play a friend");
  await expect(host.getByLabel("Your name")).toHaveValue(markup);
  await expect(host.getByRole("radio", { name: "HVT" })).toBeChecked();
  await host.getByLabel("Your name").fill("W".repeat(25));
  await expect(host.getByText(`at most 24 characters, so you will be ${"W".repeat(24)}.`)).toBeVisible();
});

test("a copied link is a whole address, and says so if it works only on this machine", async ({ serve, visitor }) => {
  const page = await visitor();
  const local = await serve();
  await openRoom(page, local.url);
  await press(page, "Copy invite");
  await expect(page.getByRole("status").filter({ hasText: "Copied." })).toContainText("works only on this machine");
  const [toast, navigation] = [page.getByText("Copied."), page.getByRole("navigation")];
  const { y, height } = await navigation.boundingBox();
  expect((await toast.boundingBox()).y).toBeGreaterThan(y + height);
  await press(page, "Dismiss the message");
  await expect(toast).toHaveCount(0);
  expect(await pasted(page)).toBe(`${local.url}/j/${await page.getByTestId("code").textContent()}`);

  for (const slash of ["", "/"]) {
    local.env = { PUBLIC_URL: `http://hvt.test:${local.port}${slash}` };
    await local.restart();
    await page.reload();
    await expect(page.getByRole("textbox", { name: "Invite link" })).toHaveValue(/hvt\.test/);
    await press(page, "Copy invite");
    await expect(page.getByText("Link copied.")).toBeVisible();
    const guest = await visitor();
    await guest.goto(await pasted(page));
    await expect(guest).toHaveURL(/^http:\/\/hvt\.test:\d+\/j\/\w{3}-\w{3}$/);
    await expect(button(guest, "Take the seat")).toBeVisible();
  }
});

test("copying, playing and checking dice work over plain HTTP under another host name", async ({ serve, visitor }) => {
  const server = await serve();
  const [host, guest] = [await visitor(), await visitor(PHONE)];
  await openRoom(host, `http://hvt.test:${server.port}`, { choose: ["HVT", "Impossible"] });
  expect(await host.evaluate(() => [navigator.clipboard, crypto.subtle, crypto.randomUUID])).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  await press(host, "Copy invite");
  await takeSeat(guest, await pasted(host));
  await playToTheEnd(host, guest);
  for (const page of [host, guest]) await expect(button(page, /Dice verified/)).toBeVisible();

  const address = host.url();
  await press(host, "Menu");
  await press(host, "Copy watch link");
  await press(host, "Close");
  expect(await pasted(host)).toBe(address);
});

test("a room closed to spectators has no watch link, and turns a watcher away", async ({ serve, visitor }) => {
  const server = await serve();
  const [host, guest, third] = [await visitor(), await visitor(), await visitor()];
  const link = await openRoom(host, server.url, { spectators: false });
  await expect(host.getByText("Watch link")).toHaveCount(0);
  await takeSeat(guest, link);
  for (const address of [link, host.url()]) {
    await third.goto(address);
    await expect(third.getByRole("alert")).toContainText("closed to spectators");
  }
  await guest.goto(link);
  await expect(turn(guest)).toContainText("Mara is choosing");
});
