<script setup lang="ts">
import { ref } from "vue";
import { preferences } from "../device/preferences.ts";
import AppIcon from "./AppIcon.vue";
import { lazyPart } from "./lazy.ts";
import SideAvatar from "./SideAvatar.vue";
import SiteLogo from "./SiteLogo.vue";
import { usePageTitle } from "./title.ts";

const { title = "", width } = defineProps<{ title?: string; width?: number }>();
usePageTitle(() => title);

const PAGES = {
  "/": "Play",
  "/watch": "Watch",
  "/learn": "Learn",
  "/cards": "Cards",
  "/rules": "Rules",
  "/matches": "My matches",
};
const SettingsDialog = lazyPart(() => import("./SettingsDialog.vue"));
const settings = ref(false);
</script>

<template>
  <div class="page">
    <header>
      <SiteLogo />
      <nav aria-label="Pages">
        <RouterLink v-for="(name, path) in PAGES" :key="path" :to="path">{{ name }}</RouterLink>
      </nav>
      <p v-if="preferences.name" class="who row">
        <SideAvatar side="operators" />
        <span
          ><bdi class="clipped">{{ preferences.name }}</bdi
          ><small class="muted wide-only">No account needed</small></span
        >
      </p>
      <button class="icon-btn" aria-label="Settings" title="Settings" @click="settings = true">
        <AppIcon name="settings" />
      </button>
    </header>
    <main :class="{ column: width }" :style="{ maxWidth: width && `${width / 16}rem` }"><slot /></main>
    <footer class="muted">
      Icons by game-icons.net contributors, CC BY 3.0 · <RouterLink to="/credits">Credits</RouterLink>
    </footer>
    <SettingsDialog v-if="settings" @close="settings = false" />
  </div>
</template>

<style scoped>
.page {
  --side: max(min(4vw, 56px), (100vw - 1328px) / 2);
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  min-height: 100dvh;
}
header {
  display: grid;
  grid-template: 55px / auto auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 0 24px;
  padding: 0 var(--side);
  border-bottom: 1px solid #22333a;
  background: var(--bar);
}
nav {
  display: flex;
  align-self: stretch;
  gap: 28px;
}
nav a {
  display: grid;
  place-items: center;
  border-block: 3px solid transparent;
  color: var(--muted);
  font: 700 19px var(--display);
  letter-spacing: 0.05em;
  text-decoration: none;
  text-transform: uppercase;
  white-space: nowrap;
}
nav a:hover,
nav [aria-current] {
  color: var(--text);
}
nav [aria-current] {
  border-bottom-color: var(--text);
}
.who {
  grid-area: 1 / 3;
  justify-content: end;
  line-height: 1.15;
}
.who span:last-child {
  display: grid;
}
header .icon-btn {
  grid-area: 1 / 4;
}
bdi {
  font-weight: 700;
}
small,
footer {
  font-size: 12px;
}
.column {
  width: 100%;
  margin-inline: auto;
  padding: 32px 12px;
}
footer {
  padding: 10px var(--side);
}
@media (width < 900px) {
  .page {
    --side: 12px;
  }
  header {
    grid-template-rows: 46px 40px;
    column-gap: 4px;
  }
  nav {
    grid-area: 2 / 1 / 3 / 5;
    justify-content: space-between;
    gap: 0;
  }
  nav a {
    min-width: 40px;
    font-size: 16px;
    letter-spacing: 0.02em;
  }
  .column {
    padding-block: 16px;
  }
}
</style>
