import { createRouter, createWebHistory } from "vue-router";
import HomePage from "./pages/HomePage.vue";

export const router = createRouter({
  history: createWebHistory(),
  scrollBehavior: (to, from, saved) => saved ?? (to.path === from.path ? false : { top: 0 }),
  routes: [
    { path: "/", component: HomePage },
    { path: "/j/:code", component: () => import("./pages/JoinPage.vue"), props: true },
    { path: "/m/:id", component: () => import("./pages/MatchPage.vue"), props: true },
    { path: "/credits", component: () => import("./pages/CreditsPage.vue") },
    { path: "/:rest(.*)", component: () => import("./pages/MissingPage.vue") },
  ],
});
