import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { expect, onTestFinished, test } from "vitest";
import config from "../../playwright.config.ts";
import { startCluster, storedSteps, usePostgres } from "../support/cluster.ts";
import { DESKTOP, knowTheTerms, matchId, openRoom, playToTheEnd, takeSeat } from "../support/pages.ts";
import { scratchFiles } from "../support/files.ts";
import { program } from "../support/services.ts";
import { call, refused } from "../support/table.ts";

const postgres = usePostgres();
const { folder } = scratchFiles();

function composeConfig(env) {
  const file = join(import.meta.dirname, "../../docker-compose.yml");
  const flags = ["--env-file", "/dev/null", "--file", file, "config", "--format", "json"];
  return spawnSync(program("docker-compose"), flags, { env, encoding: "utf8" });
}

test("the compose file is valid, has no default password, checks every service's health and opens one port", () => {
  const passwords = { POSTGRES_PASSWORD: "first", REDIS_PASSWORD: "second" };
  for (const name of Object.keys(passwords))
    expect(composeConfig({ ...passwords, [name]: "" })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(name),
    });
  const { services } = JSON.parse(composeConfig(passwords).stdout);
  const having = (key) => Object.keys(services).filter((name) => services[name][key]);
  expect(having("healthcheck")).toEqual(["game-1", "game-2", "postgres", "proxy", "redis"]);
  expect(having("depends_on")).not.toContain("proxy");
  const template = readFileSync(join(import.meta.dirname, "../../deploy/site.conf.template"), "utf8");
  expect(new Set(Object.keys(services.proxy.environment))).toEqual(new Set(template.match(/(?<=\$\{)\w+/g)));
  expect(having("ports")).toEqual(["proxy"]);
  for (const name of ["game-1", "game-2"])
    expect(services[name].environment).toMatchObject({ PUBLIC_ADDRESS: `/${name}`, TRUST_PROXY: "1" });
});

test("the password script writes two new passwords, and never writes over old ones", () => {
  const script = join(import.meta.dirname, "../../deploy/passwords.js");
  const run = () => spawnSync(process.execPath, [script], { cwd: folder, encoding: "utf8" });
  const written = () => readFileSync(join(folder, ".env"), "utf8");
  expect(run().status).toBe(0);
  const first = written();
  expect(first).toMatch(/^POSTGRES_PASSWORD=([0-9a-f]{48})\nREDIS_PASSWORD=(?!\1)[0-9a-f]{48}\n$/);
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining("already") });
  expect(written()).toBe(first);
});

test("browsers behind the proxy play a duel on one port, through the death of the process that has their room", async () => {
  const { proxy, database, ownerOf } = await startCluster(postgres, { proxied: true, flags: [] });
  const site = `http://hvt.test:${proxy.port}`;
  const browser = await chromium.launch(config.use.launchOptions);
  onTestFinished(() => browser.close());
  const [sockets, faults] = [new Set(), []];
  const [mara, jonah] = await Promise.all([1, 2].map(() => browser.newPage({ reducedMotion: "reduce", ...DESKTOP })));
  for (const page of [mara, jonah]) {
    await page.addInitScript(knowTheTerms);
    page.on("websocket", (socket) => sockets.add(socket.url().split("/").slice(0, 4).join("/")));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  }

  await takeSeat(jonah, await openRoom(mara, site));
  await mara.getByRole("radio", { name: /Gregor Vanchev/ }).waitFor();
  await jonah.locator("[data-step]").waitFor();
  const id = matchId(mara);
  const first = await ownerOf(id);
  const rejoined = [mara, jonah].map((page) =>
    page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived")),
  );
  await first.kill();
  await Promise.all(rejoined);
  await playToTheEnd(mara, jonah);

  expect([...sockets].sort()).toEqual([1, 2].map((number) => `ws://hvt.test:${proxy.port}/game-${number}`));
  expect(await storedSteps(database, id)).toHaveLength(
    Number(await jonah.locator("[data-step]").getAttribute("data-step")),
  );
  expect(faults).toEqual([]);
}, 240_000);

test("the proxy refuses in sentences, and a client cannot name its own address through it", async () => {
  const { one, two, proxy } = await startCluster(postgres, { proxied: true, flags: [] });
  const { api } = proxy;
  expect(await call(api, "POST", "/api/matches", { body: "x".repeat(20_000) })).toEqual(refused(413, /16 KB/));
  const guess = (index) =>
    call(api, "GET", "/api/invites/222222", { headers: { "x-forwarded-for": `10.0.0.${index}` } });
  for (let index = 0; index < 60; index++) await guess(index);
  expect(await guess(60)).toEqual(refused(429, /wrong codes/));
  await Promise.all([one.kill(), two.kill()]);
  expect(await call(api, "POST", "/api/join", { body: {} })).toEqual(refused(503, /not answering/));
  expect(await guess(0)).toEqual(refused(503, /not answering/));
  expect(proxy.output).not.toContain("222222");
});
