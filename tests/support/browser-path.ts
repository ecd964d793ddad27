import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
const firstThere = (paths) => paths.find((path) => path && existsSync(path));

/** Chromium without its own interface, if it is installed. A page opens in it for much less work. */
export function findLightBrowser() {
  return firstThere([process.env.CHROMIUM_PATH, ...onPath("chromium-headless-shell")]) ?? findBrowser();
}

export function findBrowser() {
  const onMac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  return firstThere([process.env.CHROMIUM_PATH, chromium.executablePath(), ...NAMES.flatMap(onPath), onMac]);
}
