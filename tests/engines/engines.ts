// Playwright drives only its own builds of these two. Each function opens the system's, for the length of one test.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync } from "node:fs";
import { launch } from "puppeteer-core";
import { onTestFinished } from "vitest";
import { eventually, freePort, program } from "../support/services.ts";

export async function firefox(size) {
  const browser = await launch({ browser: "firefox", executablePath: program("firefox-esr"), defaultViewport: size });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  // Animations stand still in a tab that is not in front.
  await page.bringToFront();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    clickAt: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
  };
}

/** Starts WebKit's WebDriver on a screen of its own, and returns a function that sends a command to its session. */
async function webkitSession() {
  const port = await freePort();
  const command = [program("WebKitWebDriver"), "--host=127.0.0.1", `--port=${port}`];
  const screen = ["--auto-servernum", "--server-args=-screen 0 1600x1100x24"];
  const driver = spawn(program("xvfb-run"), [...screen, ...command], { detached: true, stdio: "ignore" });
  const exited = once(driver, "exit");
  onTestFinished(async () => {
    // The screen, the driver and the browser are one process group.
    process.kill(-driver.pid);
    await exited;
  });

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(90_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await eventually(() => send("GET", "/status"));
  const [binary] = globSync("/usr/lib/*/webkit2gtk-4.*/MiniBrowser");
  const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary, args: ["--automation"] } } };
  const { sessionId } = await send("POST", "/session", { capabilities });
  return (path, body) => send(body ? "POST" : "GET", `/session/${sessionId}/${path}`, body);
}

export async function webkit({ width, height }) {
  const send = await webkitSession();
  const evaluate = (script, ...args) => send("execute/sync", { script: `return (${script})(...arguments)`, args });
  const perform = (type, actions) => send("actions", { actions: [{ type, id: type, actions }] });
  const toolbar = await evaluate(() => outerHeight - innerHeight);
  await send("window/rect", { width, height: height + toolbar });
  return {
    goto: (url) => send("url", { url }),
    evaluate,
    clickAt: ({ x, y }) =>
      perform("pointer", [
        { type: "pointerMove", x, y },
        { type: "pause", duration: 100 },
        { type: "pointerDown", button: 0 },
        { type: "pause", duration: 50 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      perform(
        "key",
        [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    screenshot: async () => Buffer.from(await send("screenshot"), "base64"),
  };
}
