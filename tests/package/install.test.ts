import { existsSync, globSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Api } from "@hvt/client";
import { actorOf, fold, winnerOf } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { beforeAll, expect, test } from "vitest";
import { DUEL, duel, playOut, positionAt, sit } from "../support/table.ts";
import { expectExampleToPlay, expectTypes } from "./library.ts";
import { userMachines } from "./machine.ts";

/** Far longer than a bot thinks and pauses. */
const BOT_PATIENCE = { timeout: 60_000 };

async function expectSite(url) {
  const page = await (await fetch(url)).text();
  const script = /<script[^>]* src="(\/assets\/[^"]+)"/.exec(page)?.[1];
  expect(script).toBeDefined();
  const asset = await fetch(url + script);
  expect([asset.status, asset.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
  expect(await asset.text()).not.toBe("");
}

async function expectDuelOfFriends(api) {
  const table = await duel(api);
  await playOut(table, seededRandom(1));
  expect(winnerOf(fold(await api.record(table.id)).position)).not.toBeNull();
}

/** A bot takes its time, so most installs are content with its target and its draft. */
async function expectDraftByBot(api) {
  const { id } = await api.create({ ...DUEL, side: "operators", opponent: "bot" });
  await expect.poll(async () => (await api.record(id)).steps[4]?.type, BOT_PATIENCE).toBe("arrange");
}

async function expectDuelWithBot(api) {
  const { id, token } = await api.create({ ...DUEL, side: "operators", opponent: "bot" });
  const seat = await sit(api, id, token);
  const random = seededRandom(2);
  for (;;) {
    await expect.poll(() => actorOf(positionAt(seat)), BOT_PATIENCE).not.toBe("hvt");
    const step = randomStep(positionAt(seat), random);
    if (!step) break;
    expect(await seat.move(step)).toEqual({ ok: true });
  }
  expect(winnerOf(fold(await api.record(id)).position)).not.toBeNull();
}

async function expectWorkingGame(machine, project, expectBot = expectDraftByBot) {
  const { url, stop } = await machine.serve(project, "--public-url", "hvt.example", "--trust-proxy", "1");
  const api = new Api(url);
  expect(await api.site()).toMatchObject({ url: "https://hvt.example" });
  const german = await fetch(`${url}/j/AAAAAA`, { headers: { "accept-language": "de" } });
  expect(await german.text()).toContain("Du bist zu HVT eingeladen");
  await Promise.all([
    expectSite(url),
    expectDuelOfFriends(api),
    expectBot(api),
    expectExampleToPlay(machine, project, api),
  ]);
  // A bot whose worker is missing still moves, by rule of thumb.
  expect(await stop()).toEqual({ status: 0, log: expect.not.stringContaining("worker failed") });
  expect(readdirSync(join(project, "data"))).toContain("hvt.sqlite");
}

const INSTALLED = "node_modules/operator-tactics-hvt";
const fetchedNodes = (folder) => globSync(join(folder, "node_modules/.node-*/bin/node"));

let machines;
let tarball;

beforeAll(async () => void (machines = await userMachines()));

// The Node that would be fetched does not run everywhere: not on musl, for one.
test("a checkout is built and packed with the machine's own Node, when that is new enough", async () => {
  const machine = machines["npm 12 and Node 24"];
  const repository = await machine.freshRepository();
  await machine.run(repository, "npm", "run", "setup");
  // Every build starts with `setup`, so if that built too, it would never end.
  expect(existsSync(join(repository, "dist"))).toBe(false);
  const packed = (await machine.run(repository, "npm", "pack", "--pack-destination", "..")).split("\n").at(-1);
  tarball = join(repository, "..", packed);

  expect(fetchedNodes(repository)).toEqual([]);
  const own = await machine.run(repository, "node", "--print", "process.execPath");
  expect(realpathSync(join(repository, "node_modules/.bin/node"))).toBe(own);
  rmSync(repository, { recursive: true });
});

test.each([
  ["npm 11 and Node 20", expectDuelWithBot],
  ["npm 12 and Node 22", expectDraftByBot],
])("with %s, the tarball serves a working game", async (name, expectBot) => {
  await expectWorkingGame(machines[name], await machines[name].install(tarball), expectBot);
});

test("with a new enough Node, the installed package fetches no other, and has its types", async () => {
  const machine = machines["npm 12 and Node 24"];
  const project = await machine.install(tarball);
  expect(await machine.run(project, "npx", "hvt", "--help")).toContain("Usage: hvt");
  expect(fetchedNodes(join(project, INSTALLED))).toEqual([]);
  expect(readdirSync(join(project, "node_modules/.bin"))).toEqual(["hvt"]);
  await expectTypes(machine, project);
});

test("with no Node that works, hvt says so in a sentence", async () => {
  const machine = machines["npm 12 and Node 22"];
  const project = await machine.install(tarball);
  const help = (...settings) => machine.run(project, "env", ...settings, "node_modules/.bin/hvt", "--help");
  const saying = (reason) => ({
    code: 1,
    stderr: expect.stringMatching(`HVT needs Node 24 or later, and this is Node 22.*${reason}.*try again.\n$`),
  });
  const offline = ["npm_config_offline=true", `npm_config_cache=${join(project, "empty-cache")}`];
  await expect(help(...offline)).rejects.toMatchObject(saying("could not be fetched"));
  expect(await help()).toContain("Usage: hvt");

  const [node] = fetchedNodes(join(project, INSTALLED));
  writeFileSync(node, "#!/a/loader/that/this/machine/lacks\n");
  await expect(help()).rejects.toMatchObject(saying("does not run here"));
});

test.each(["npm 11 and Node 20", "npm 12 and Node 22"])("with %s, a git URL serves a working game", async (name) => {
  const machine = machines[name];
  const repository = await machine.freshRepository();
  const project = await machine.install("--allow-git=root", `git+${pathToFileURL(repository).href}`);
  rmSync(repository, { recursive: true });
  await expectWorkingGame(machine, project);
});
