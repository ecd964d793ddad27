<script setup lang="ts">
import { CARD_LISTS } from "@hvt/rules";
import { DIFFICULTY_NAMES, LIST_NAMES, percentText } from "@hvt/text";
import { t } from "@hvt/text/words/workshop";
import { onKeyStroke } from "@vueuse/core";
import { computed, useTemplateRef, watch } from "vue";
import Printer from "~icons/lucide/printer";
import Redo from "~icons/lucide/redo-2";
import Undo from "~icons/lucide/undo-2";
import { useBarHeight } from "../ui/pinned.ts";
import SitePage from "../ui/SitePage.vue";
import { provideBench, textFieldInUse } from "../workshop/bench.ts";
import CardEditor from "../workshop/CardEditor.vue";
import CardShelf from "../workshop/CardShelf.vue";
import ChangeList from "../workshop/ChangeList.vue";
import { cardIn } from "../workshop/edits.ts";
import FilesPanel from "../workshop/FilesPanel.vue";
import TextField from "../workshop/forms/TextField.vue";
import LevelsEditor from "../workshop/LevelsEditor.vue";
import CardChart from "../workshop/measure/CardChart.vue";
import ChanceGauge from "../workshop/measure/ChanceGauge.vue";
import ChanceTable from "../workshop/measure/ChanceTable.vue";
import { changeText } from "../workshop/measure/figures.ts";
import { useMeasures } from "../workshop/measure/measures.ts";
import OfferedDeck from "../workshop/OfferedDeck.vue";
import { pathTo } from "../workshop/places.ts";
import PlaytestButton from "../workshop/PlaytestButton.vue";

const { tab = "", id = "" } = defineProps<{ tab?: string; id?: string }>();

const PANELS = ["difficulty", "balance", "files"] as const;
const places = () => [
  ...CARD_LISTS.map((list) => [pathTo(list), LIST_NAMES[list]] as const),
  ...PANELS.map((panel) => [`/workshop/${panel}`, t(`tab.${panel}`)] as const),
];

const bench = provideBench();
const here = computed(() => `/workshop/${tab.toLowerCase() || "operators"}`);
const list = computed(() => CARD_LISTS.find((each) => pathTo(each) === here.value));
const card = computed(() => list.value && cardIn(bench.whole, list.value, id));
const isMeasuring = computed(() => here.value === "/workshop/balance");
const measures = useMeasures(
  () => bench.file,
  () => isMeasuring.value,
);

useBarHeight("dock", useTemplateRef<HTMLElement>("dock"));

const tabs = useTemplateRef<HTMLElement>("tabs");
watch(
  () => [tab, id],
  () => tabs.value?.scrollIntoView({ block: "nearest" }),
  { flush: "post" },
);

// A text field keeps the browser's own undo.
onKeyStroke(["z", "Z", "y"], (event) => {
  if (!(event.ctrlKey || event.metaKey) || textFieldInUse()) return;
  event.preventDefault();
  if (event.shiftKey || event.key === "y") bench.redo();
  else bench.undo();
});
</script>

<template>
  <SitePage :title="t('title')" :width="1352">
    <div class="stack">
      <header>
        <div>
          <h1 class="page-title">{{ t("title") }}</h1>
          <p v-if="bench.isSaved" class="muted">{{ t("saved") }}</p>
          <p v-else class="error" role="alert">{{ t("unsaved") }}</p>
        </div>
        <TextField
          class="name"
          :label="t('deckName')"
          hide-label
          :value="bench.file.name"
          required
          @change="bench.change({ ...bench.whole, name: $event })"
        />
        <div ref="dock" class="dock row">
          <RouterLink class="glance phone-only" to="/workshop/balance">
            <span class="caption clipped">{{
              t("glance", { difficulty: DIFFICULTY_NAMES[measures.difficulty] })
            }}</span>
            <span v-if="measures.headline"
              ><b>{{ percentText(measures.headline.after.mean, 1) }}</b>
              <template v-if="!measures.playsAsStandard">
                {{ changeText(measures.headline.difference) }}
              </template></span
            >
            <b v-else>…</b>
          </RouterLink>
          <button
            class="icon-btn"
            :aria-label="t('undo')"
            :title="t('undo')"
            :aria-disabled="!bench.canUndo"
            @click="bench.undo"
          >
            <Undo aria-hidden="true" />
          </button>
          <button
            class="icon-btn"
            :aria-label="t('redo')"
            :title="t('redo')"
            :aria-disabled="!bench.canRedo"
            @click="bench.redo"
          >
            <Redo aria-hidden="true" />
          </button>
          <RouterLink class="btn small wide-only" :to="bench.printPath"
            ><Printer aria-hidden="true" />{{ t("print") }}</RouterLink
          >
          <PlaytestButton />
        </div>
      </header>
      <OfferedDeck v-if="$route.query.from" :id="String($route.query.from)" :key="String($route.query.from)" />
      <nav ref="tabs" :aria-label="t('title')">
        <RouterLink v-for="[path, name] in places()" :key="path" :to="path" :aria-current="path === here && 'page'">
          {{ name }}
        </RouterLink>
      </nav>
      <div class="bench" :class="{ measuring: isMeasuring }">
        <div class="stack">
          <CardEditor v-if="list && card" :list :card />
          <CardShelf v-else-if="list" :list />
          <LevelsEditor v-else-if="here === '/workshop/difficulty'" @edited="measures.difficulty = $event" />
          <template v-else-if="isMeasuring"><ChanceTable :measures /><CardChart :measures /></template>
          <FilesPanel :shown="here === '/workshop/files'" />
        </div>
        <aside class="stack"><ChanceGauge :measures /><ChangeList /></aside>
      </div>
    </div>
  </SitePage>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 12px 24px;
}
.name {
  flex: 0 1 380px;
}
.name :deep(.field) {
  font: 700 22px var(--display);
}
.dock {
  margin-left: auto;
}
.dock > .icon-btn {
  color: var(--text);
}
.dock > [aria-disabled="true"] {
  background: none;
  color: var(--line);
  cursor: default;
}
nav {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  margin-block: 4px;
  padding: 4px;
  border: 1px solid var(--panel-line);
  border-radius: 12px;
  background: var(--bar);
}
nav a {
  display: grid;
  flex: 1 1 0;
  place-items: center;
  min-height: 44px;
  border-radius: 8px;
  color: var(--muted);
  font: 700 18px var(--display);
  letter-spacing: 0.05em;
  text-decoration: none;
  text-transform: uppercase;
}
nav a:hover {
  background: var(--raised);
  color: var(--text);
}
nav a[aria-current="page"] {
  background: var(--text);
  color: var(--ink);
}
.bench {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 320px;
  align-items: start;
  gap: 20px;
}
@media (width >= 900px) {
  aside {
    position: sticky;
    top: 12px;
    max-height: calc(100dvh - 24px);
    overflow-y: auto;
  }
}
@media (width < 900px) {
  :global(body:has(.dock .glance)) {
    padding-bottom: var(--dock-height);
  }
  header {
    flex-wrap: wrap;
    column-gap: 12px;
  }
  .name {
    flex: 1 1 120px;
  }
  .dock {
    position: fixed;
    z-index: 2;
    inset: auto 0 0;
    gap: 0;
    padding: 8px 12px max(12px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--bar);
  }
  .dock > :deep(.btn.go) {
    min-height: 46px;
    margin-left: 6px;
    padding-inline: 12px;
    font-size: 19px;
  }
  .glance {
    display: grid;
    flex: 1;
    color: var(--muted);
    text-decoration: none;
  }
  .glance .caption {
    letter-spacing: 0.03em;
  }
  .glance b {
    margin-right: 6px;
    color: var(--text);
    font: 700 24px/1 var(--display);
  }
  nav a {
    flex-basis: auto;
    min-width: 18%;
    padding-inline: 4px;
    white-space: nowrap;
    font-size: 16px;
    letter-spacing: 0.02em;
  }
  .bench {
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  aside {
    display: contents;
  }
  .measuring aside > :first-child {
    order: -1;
  }
}
</style>
