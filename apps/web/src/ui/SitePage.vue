<script setup lang="ts">
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/ui";
import { ref } from "vue";
import { preferences } from "../device/preferences.ts";
import AppIcon from "./AppIcon.vue";
import LanguageButton from "./LanguageButton.vue";
import { lazyPart } from "./lazy.ts";
import RichText from "./RichText.ts";
import SideAvatar from "./SideAvatar.vue";
import SiteLogo from "./SiteLogo.vue";
import { usePageTitle } from "./title.ts";

const { title = "", width } = defineProps<{ title?: string; width?: number }>();
usePageTitle(() => title);

const PAGES = {
  "/": "play",
  "/watch": "watch",
  "/learn": "learn",
  "/cards": "cards",
  "/rules": "rules",
  "/leaderboard": "leaders",
  "/matches": "matches",
} as const;
const SettingsDialog = lazyPart(() => import("./SettingsDialog.vue"));
const settings = ref(false);
</script>

<template>
  <div class="page">
    <header>
      <SiteLogo />
      <nav :aria-label="t('page.pages')">
        <RouterLink v-for="(name, path) in PAGES" :key="path" :to="path">{{ t(`nav.${name}`) }}</RouterLink>
        <RouterLink class="roomy" to="/workshop">{{ t("nav.workshop") }}</RouterLink>
      </nav>
      <RouterLink class="who row" to="/account">
        <SideAvatar side="operators" />
        <span
          ><bdi class="clipped">{{ preferences.name || t("page.guest") }}</bdi
          ><small class="muted clamped">{{ preferences.handle ? t("page.account") : t("page.signIn") }}</small></span
        >
      </RouterLink>
      <LanguageButton class="language" />
      <button
        class="icon-btn settings"
        :aria-label="common('settings')"
        :title="common('settings')"
        @click="settings = true"
      >
        <AppIcon name="settings" />
      </button>
    </header>
    <main :class="{ column: width }" :style="{ maxWidth: width && `${width / 16}rem` }"><slot /></main>
    <footer class="muted">
      <RichText :parts="t.rich('page.credits')">
        <template #link="{ text }"
          ><RouterLink to="/credits">{{ text }}</RouterLink></template
        >
      </RichText>
      · <RouterLink to="/workshop">{{ t("nav.workshop") }}</RouterLink>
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
  grid-template: 55px / auto auto minmax(0, 1fr) auto auto;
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
  justify-self: end;
  max-width: 100%;
  min-height: 44px;
  color: inherit;
  text-decoration: none;
  line-height: 1.15;
}
.who span:last-child {
  display: grid;
}
.who small {
  text-wrap: balance;
  line-height: 1.1;
  -webkit-line-clamp: 2;
}
.language {
  grid-area: 1 / 4;
}
.settings {
  grid-area: 1 / 5;
  margin-left: -20px;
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
@media (width < 1150px) {
  nav .roomy {
    display: none;
  }
}
@media (width < 900px) {
  .page {
    --side: 12px;
  }
  header {
    grid-template-rows: 46px auto;
    column-gap: 4px;
  }
  nav {
    grid-area: 2 / 1 / 3 / 6;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 6px;
  }
  nav a {
    min-width: 32px;
    height: 40px;
    font-size: clamp(14px, 3.8vw, 16px);
    letter-spacing: 0;
  }
  .settings {
    margin-left: -4px;
  }
  .column {
    padding-block: 16px;
  }
}
@media (width < 350px) {
  nav {
    justify-content: center;
    column-gap: 26px;
  }
}
</style>
