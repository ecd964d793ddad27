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

test("--lan prints the machine's address with a QR code, and puts it in links", async () => {
  const data = mkdtempSync(join(tmpdir(), "hvt-test-"));
  let printed = "";
  const server = await serve(
    { lan: true, host: "127.0.0.1", port: "0", data },
    {},
    INTERFACES,
    (text) => (printed += text),
  );
  onTestFinished(async () => {
    await server.close();
    rmSync(data, { recursive: true });
  });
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

test.each(["https://hvt.example", "https://hvt.example/", " HTTPS://HVT.example// ", "hvt.example"])(
  "PUBLIC_URL %j is a whole address",
  (PUBLIC_URL) => {
    expect(serveSettings({ lan: true }, { PUBLIC_URL }, INTERFACES).publicUrl(2567)).toBe("https://hvt.example");
  },
);

test.each([
  [{ port: "http" }, {}, /port must be a whole number.*"http"/],
  [{}, { PORT: "70000" }, /port must be/],
  [{}, { PUBLIC_URL: "ftp://hvt.example" }, /PUBLIC_URL must be/],
  [{}, { PUBLIC_URL: "https://example.com/hvt" }, /no path/],
  [{ lan: true }, {}, /no network address/],
])("bad setting %# is named", (flags, environment, reason) => {
  expect(() => serveSettings(flags, environment, { lo: INTERFACES.lo })).toThrow(reason);
});
