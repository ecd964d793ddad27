import { nextTick } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import HomePage from "./pages/HomePage.vue";
import { notify } from "./ui/notice.ts";
import { reloadIfUpgraded } from "./upgrade.ts";

export const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: "/", component: HomePage },
    { path: "/j/:code", component: () => import("./pages/JoinPage.vue"), props: true },
    { path: "/m/:id", component: () => import("./pages/MatchPage.vue"), props: true },
    { path: "/t/:id", component: () => import("./pages/TicketPage.vue"), props: true },
    { path: "/quick", component: () => import("./pages/QuickPage.vue") },
    { path: "/watch", component: () => import("./pages/WatchPage.vue") },
    { path: "/matches", component: () => import("./pages/MatchesPage.vue") },
    { path: "/replay", component: () => import("./pages/FilePage.vue") },
    { path: "/learn", component: () => import("./pages/LearnPage.vue") },
    { path: "/learn/:side(operators|hvt)", component: () => import("./pages/LessonPage.vue"), props: true },
    { path: "/cards/:id?", component: () => import("./pages/CardsPage.vue"), props: true, meta: { key: "cards" } },
    { path: "/rules", component: () => import("./pages/RulesPage.vue") },
    { path: "/credits", component: () => import("./pages/CreditsPage.vue") },
    { path: "/:rest(.*)", component: () => import("./pages/MissingPage.vue") },
  ],
});

router.afterEach((to, from) => {
  if ((to.meta.key ?? to.path) !== (from.meta.key ?? from.path) && !to.hash) void nextTick(() => scrollTo(0, 0));
});

// A page's code fails to load when the line is down, or when an upgrade has replaced the build that this tab belongs to.
router.onError((_error, to) => {
  notify("That page could not be loaded. Check your connection and try again.");
  void reloadIfUpgraded(to.fullPath);
});
