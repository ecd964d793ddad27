import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { expect, onTestFinished, test } from "vitest";
import { serveSettings } from "./serve-settings.ts";
import { serve } from "./serve.ts";

const ipv4 = (address, internal = false) => ({ address, family: "IPv4", internal });
const INTERFACES = {
  lo: [ipv4("127.0.0.1", true)],
  docker0: [ipv4("172.17.0.1")],
  eth0: [ipv4("169.254.3.4")],
  wlan0: [{ address: "fe80::1", family: "IPv6", internal: false }, ipv4("192.168.1.23")],
};

async function serveOnLoopback(flags, environment = {}) {
  const data = mkdtempSync(join(tmpdir(), "hvt-test-"));
  let printed = "";
  const server = await serve(
    { ...flags, host: "127.0.0.1", port: "0", data },
    environment,
    INTERFACES,
    (text) => (printed += text),
  );
  onTestFinished(async () => {
    await server.close();
    rmSync(data, { recursive: true });
  });
  return { server, printed };
}

test.each([
  [{ npm_package_name: "operator-tactics-hvt" }, /stop it and run: npm run lan$/],
  [{ npm_package_name: "a-users-project" }, /start it again with --lan$/],
])("the greeting says how to let friends in, in a way that works in every shell (%j)", async (environment, advice) => {
  expect((await serveOnLoopback({}, environment)).printed).toMatch(advice);
});

test("--lan prints the machine's address with a QR code, and puts it in links", async () => {
  const { server, printed } = await serveOnLoopback({ lan: true });
  const url = `http://192.168.1.23:${server.port}`;
  expect(printed).toContain(`Friends join at ${url}`);
  expect(printed).toContain(renderUnicodeCompact(url, { border: 2 }));
  expect(await (await fetch(`http://127.0.0.1:${server.port}/api/site`)).json()).toMatchObject({ url });
});

test("it listens on loopback unless told otherwise, and a flag beats a variable", () => {
  expect(serveSettings({}, { PORT: "", HOST: " " }, INTERFACES)).toMatchObject({
    port: 2567,
    host: "127.0.0.1",
    dataDir: "data",
    trustProxy: false,
  });
  expect(serveSettings({}, {}, INTERFACES).publicUrl(2567)).toBeNull();
  expect(serveSettings({ lan: true }, {}, INTERFACES).host).toBe("0.0.0.0");
  expect(serveSettings({ port: "81" }, { PORT: "80", DATA_DIR: "elsewhere" }, {})).toMatchObject({
    port: 81,
    dataDir: "elsewhere",
  });
});

test("--public-url and --trust-proxy beat their variables", () => {
  const environment = { PUBLIC_URL: "old.example", TRUST_PROXY: "2" };
  const settings = serveSettings({ publicUrl: "new.example", trustProxy: "1" }, environment, {});
  expect([settings.publicUrl(2567), settings.trustProxy]).toEqual(["https://new.example", 1]);
  expect(serveSettings({}, environment, {}).trustProxy).toBe(2);
});

test.each(["https://hvt.example", "https://hvt.example/", " HTTPS://HVT.example// ", "hvt.example"])(
  "PUBLIC_URL %j is a whole address",
  (PUBLIC_URL) => {
    expect(serveSettings({ lan: true }, { PUBLIC_URL }, INTERFACES).publicUrl(2567)).toBe("https://hvt.example");
  },
);

const SERVICES = { DATABASE_URL: "postgres://hvt@db/hvt", REDIS_URL: "redis://cache" };

test.each([
  [undefined, "127.0.0.1:2567"],
  ["/game-1/", "/game-1"],
  ["wss://One.example:8443/a", "one.example:8443/a"],
])("PUBLIC_ADDRESS %j sends sockets to %s", (PUBLIC_ADDRESS, publicAddress) => {
  expect(serveSettings({}, { ...SERVICES, PUBLIC_ADDRESS }, {}).cluster).toMatchObject({ publicAddress });
});

test("metrics are off unless asked for, and then on loopback even with --lan", () => {
  expect(serveSettings({}, {}, {}).metrics).toBeUndefined();
  expect(serveSettings({ lan: true }, { METRICS_PORT: "9464" }, INTERFACES).metrics.host).toBe("127.0.0.1");
});

test.each([
  [{ port: "http" }, {}, /port must be a whole number.*"http"/],
  [{}, { PORT: "70000" }, /port must be/],
  [{}, { PUBLIC_URL: "ftp://hvt.example" }, /PUBLIC_URL must be/],
  [{}, { PUBLIC_URL: "https://example.com/hvt" }, /no path/],
  [{ publicUrl: "" }, {}, /^--public-url must be/],
  [{ trustProxy: "my proxy" }, {}, /^--trust-proxy must be/],
  [{ lan: true }, {}, /no network address/],
  [{}, { DATABASE_URL: "mysql://hvt:hunter2@db/hvt" }, /^DATABASE_URL must be(?!.*hunter2)/],
  [{}, { ...SERVICES, REDIS_URL: "localhost:6379" }, /REDIS_URL must be/],
  [{}, { REDIS_URL: SERVICES.REDIS_URL }, /needs DATABASE_URL/],
  [{}, { PUBLIC_ADDRESS: "/game-1" }, /needs REDIS_URL/],
  [{}, { ...SERVICES, HOST: "0.0.0.0" }, /set PUBLIC_ADDRESS/],
  [{}, { ...SERVICES, PUBLIC_ADDRESS: "a.example; script-src *" }, /PUBLIC_ADDRESS must be/],
  [{}, { TRUST_PROXY: "my proxy" }, /TRUST_PROXY must be/],
  [{}, { TRUST_PROXY: "10.0.0.0/33" }, /TRUST_PROXY must be/],
  [{}, { KEEP_DAYS: "0" }, /KEEP_DAYS must be/],
  [{}, { LOG_LEVEL: "loud" }, /LOG_LEVEL must be/],
  [{}, { METRICS_PORT: "on" }, /METRICS_PORT must be a whole/],
  [{}, { METRICS_PORT: "2567" }, /must differ/],
  [{}, { METRICS_HOST: "0.0.0.0" }, /METRICS_PORT is not/],
])("bad setting %# is named", (flags, environment, reason) => {
  expect(() => serveSettings(flags, environment, { lo: INTERFACES.lo })).toThrow(reason);
});
