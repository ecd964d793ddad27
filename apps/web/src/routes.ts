import type { RouteRecordRaw } from "vue-router";
import HomePage from "./pages/HomePage.vue";

const ProfilePage = () => import("./pages/ProfilePage.vue");
const GauntletPage = () => import("./pages/GauntletPage.vue");

export const ROUTES: readonly RouteRecordRaw[] = [
  { path: "/", component: HomePage },
  { path: "/j/:code", component: () => import("./pages/JoinPage.vue"), props: true },
  { path: "/m/:id", component: () => import("./pages/MatchPage.vue"), props: true },
  { path: "/s/:id/:leg(1|2)?", component: () => import("./pages/SeriesPage.vue"), props: true },
  { path: "/b/:id", component: () => import("./pages/BroadcastPage.vue"), props: true },
  { path: "/e/:id/wall", component: () => import("./pages/WallPage.vue"), props: true },
  { path: "/e/:id/follow/:player", component: () => import("./pages/FollowPage.vue"), props: true },
  { path: "/t/:id", component: () => import("./pages/TicketPage.vue"), props: true },
  { path: "/d/:id", component: () => import("./pages/DeckPage.vue"), props: true },
  { path: "/g/:id", component: GauntletPage, props: true },
  { path: "/g/:id/set", component: () => import("./pages/SetGauntletPage.vue"), props: true },
  { path: "/gauntlets", component: () => import("./pages/GauntletsPage.vue") },
  { path: "/daily/:date?", component: GauntletPage, props: true },
  { path: "/events", component: () => import("./pages/EventsPage.vue") },
  { path: "/e/:id", component: () => import("./pages/EventPage.vue"), props: true },
  { path: "/quick", component: () => import("./pages/QuickPage.vue") },
  { path: "/watch", component: () => import("./pages/WatchPage.vue") },
  { path: "/matches", component: () => import("./pages/MatchesPage.vue") },
  { path: "/account", component: () => import("./pages/AccountPage.vue") },
  { path: "/profile", component: ProfilePage },
  { path: "/@:handle", component: ProfilePage, props: true },
  { path: "/leaderboard", component: () => import("./pages/LeaderboardPage.vue") },
  { path: "/replay", component: () => import("./pages/FilePage.vue") },
  { path: "/learn", component: () => import("./pages/LearnPage.vue") },
  { path: "/learn/:id(operators|hvt|versus)", component: () => import("./pages/LessonPage.vue"), props: true },
  {
    path: "/puzzles/:code(.*)?",
    component: () => import("./pages/PuzzlePage.vue"),
    props: true,
    meta: { key: "puzzles" },
  },
  { path: "/cards/:id?", component: () => import("./pages/CardsPage.vue"), props: true, meta: { key: "cards" } },
  { path: "/print/:id?", component: () => import("./pages/PrintPage.vue"), props: true },
  {
    path: "/workshop/:tab(operators|targets|challenges|scenarios|difficulty|balance|files)?/:id?",
    component: () => import("./pages/WorkshopPage.vue"),
    props: true,
    meta: { key: "workshop" },
  },
  { path: "/rules", component: () => import("./pages/RulesPage.vue") },
  { path: "/credits", component: () => import("./pages/CreditsPage.vue") },
  { path: "/:rest(.*)", component: () => import("./pages/MissingPage.vue") },
];
