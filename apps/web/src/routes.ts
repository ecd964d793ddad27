import type { RouteRecordRaw } from "vue-router";
import HomePage from "./pages/HomePage.vue";

export const ROUTES: readonly RouteRecordRaw[] = [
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
];
