import { nextTick } from "vue";
import { createRouter, createWebHistory, type RouteLocationNormalized } from "vue-router";

/** It starts with no routes, so that any folder can use it without importing the pages. */
export const router = createRouter({ history: createWebHistory(), routes: [] });

/** The same for two addresses that one page shows without starting afresh. */
export function pageOf({ meta, path }: RouteLocationNormalized): string {
  return typeof meta.key === "string" ? meta.key : path;
}

router.afterEach((to, from) => {
  if (pageOf(to) !== pageOf(from) && !to.hash) void nextTick(() => scrollTo(0, 0));
});
