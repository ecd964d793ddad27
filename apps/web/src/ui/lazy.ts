import { promiseTimeout } from "@vueuse/core";
import { defineAsyncComponent, ref, type Component } from "vue";
import { withWords } from "../device/language.ts";
import { reloadIfUpgraded } from "../device/upgrade.ts";
import { router } from "./router.ts";

const RETRY_MS = 2000;

/** How many pages and parts of the site are wanted and cannot be fetched. */
export const missingParts = ref(0);

/** The page that could not be opened, until another is. */
let wantedPage: string | undefined;

async function isServed(file: string): Promise<boolean> {
  const response = await fetch(file, { method: "HEAD", cache: "no-store" }).catch(() => null);
  return response?.ok === true;
}

async function untilServed(file: string): Promise<void> {
  if (await isServed(file)) return;
  missingParts.value++;
  do {
    // An upgrade may have replaced the build that this tab belongs to.
    await reloadIfUpgraded(wantedPage);
    await promiseTimeout(RETRY_MS);
  } while (!(await isServed(file)));
  missingParts.value--;
}

/** A component whose code is fetched when it is first shown. Offline, it waits for the connection and then appears. */
export function lazyPart<Part extends Component>(load: () => Promise<{ default: Part }>): Part {
  return defineAsyncComponent(async () => {
    if (!navigator.onLine) await untilServed("/");
    return withWords(load()).catch(() => new Promise<never>(() => undefined));
  });
}

/** A browser never asks twice for a module that failed, so the site loads afresh once that file can be had. */
export function recoverFromFailedLoads(): void {
  router.onError((_error, to) => (wantedPage = to.fullPath));
  router.afterEach(() => (wantedPage = undefined));
  let recovering = false;
  addEventListener("vite:preloadError", ({ payload }) => {
    const file = /\/assets\/\S+/.exec(payload.message)?.[0];
    if (recovering) return;
    recovering = true;
    missingParts.value++;
    if (!file) return;
    void untilServed(file).then(() => (wantedPage ? location.assign(wantedPage) : location.reload()));
  });
}
