import { nextTick } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import { reloadIfUpgraded } from "../device/upgrade.ts";
import { notify } from "./notice.ts";

/** It starts with no routes, so that any folder can use it without importing the pages. */
export const router = createRouter({ history: createWebHistory(), routes: [] });

router.afterEach((to, from) => {
  if ((to.meta.key ?? to.path) !== (from.meta.key ?? from.path) && !to.hash) void nextTick(() => scrollTo(0, 0));
});

// A page's code fails to load when the line is down, or when an upgrade has replaced the build that this tab belongs to.
router.onError((_error, to) => {
  notify("That page could not be loaded. Check your connection and try again.");
  void reloadIfUpgraded(to.fullPath);
});
