<script setup lang="ts">
import { DIFFICULTY_NAMES } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/table";
import { t as ui } from "@hvt/text/words/ui";
import { computed, ref } from "vue";
import { preferences } from "../device/preferences.ts";
import ReferenceDialog from "../reference/ReferenceDialog.vue";
import AppIcon from "../ui/AppIcon.vue";
import { useDeck } from "../ui/deck.ts";
import LanguageButton from "../ui/LanguageButton.vue";
import LanguageDialog from "../ui/LanguageDialog.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import SettingsDialog from "../ui/SettingsDialog.vue";
import SiteLogo from "../ui/SiteLogo.vue";
import BriefingDialog from "./BriefingDialog.vue";
import MissionLog from "./parts/MissionLog.vue";
import { useTable } from "./state/table.ts";

const deck = useDeck();
const { position } = useTable();
const scenario = computed(() => position.value.scenario && deck.value.scenarios.get(position.value.scenario));
const open = ref<"briefing" | "language" | "log" | "menu" | "reference" | "settings" | null>(null);
</script>

<template>
  <header :class="{ 'second-leg': position.firstLeg }">
    <SiteLogo class="logo" />
    <button v-if="scenario" class="scenario" :title="t('bar.briefing')" @click="open = 'briefing'">
      <AppIcon name="clipboard-list" />
      <b class="clipped">{{ scenario.name }}</b>
      <span class="detail clipped">{{ [scenario.place, scenario.goal].filter(Boolean).join(" · ") }}</span>
      <span class="level phone-only">{{ DIFFICULTY_NAMES[position.difficulty] }}</span>
    </button>
    <span class="pill wide-only">{{ DIFFICULTY_NAMES[position.difficulty] }}</span>
    <div class="people"><slot name="people" /></div>
    <div class="tools">
      <button class="icon-btn" :aria-label="t('bar.openLog')" :title="t('log')" @click="open = 'log'">
        <AppIcon name="scroll-text" />
      </button>
      <button
        class="icon-btn wide-only"
        :aria-label="t('bar.sound')"
        :title="t('bar.sound')"
        :aria-pressed="preferences.sound"
        @click="preferences.sound = !preferences.sound"
      >
        <AppIcon :name="preferences.sound ? 'volume-2' : 'volume-x'" />
      </button>
      <button
        class="icon-btn wide-only"
        :aria-label="t('bar.reference')"
        :title="t('bar.reference')"
        @click="open = 'reference'"
      >
        <AppIcon name="circle-help" />
      </button>
      <LanguageButton class="language" />
      <slot name="tools" />
      <button class="icon-btn" :aria-label="t('bar.menu')" :title="t('bar.menu')" @click="open = 'menu'">
        <AppIcon name="menu" />
      </button>
    </div>
    <BriefingDialog v-if="open === 'briefing'" @close="open = null" />
    <ModalDialog v-if="open === 'log'" :title="t('log')" @close="open = null"><MissionLog class="log" /></ModalDialog>
    <ModalDialog
      v-if="open === 'menu'"
      :title="t('bar.menu')"
      :width="380"
      @close="open = open === 'menu' ? null : open"
    >
      <slot name="menu" :close="() => (open = null)" />
      <button v-if="position.firstLeg" class="btn phone-only" @click="open = 'briefing'">
        <AppIcon name="clipboard-list" />{{ t("briefing") }}
      </button>
      <button class="btn" @click="open = 'reference'"><AppIcon name="circle-help" />{{ t("bar.reference") }}</button>
      <button class="btn" @click="open = 'settings'"><AppIcon name="settings" />{{ common("settings") }}</button>
      <button class="btn" @click="open = 'language'"><AppIcon name="languages" />{{ ui("page.language") }}</button>
      <RouterLink class="btn" to="/"><AppIcon name="house" />{{ common("home") }}</RouterLink>
    </ModalDialog>
    <ReferenceDialog v-if="open === 'reference'" :position @close="open = null" />
    <LanguageDialog v-if="open === 'language'" @close="open = null" />
    <SettingsDialog v-if="open === 'settings'" @close="open = null" />
  </header>
</template>

<style scoped>
header {
  display: flex;
  flex: none;
  align-items: center;
  gap: 18px;
  height: 56px;
  padding: 0 calc(var(--edge) - 10px) 0 var(--edge);
  border-bottom: 1px solid #22333a;
  background: var(--bar);
}
.scenario {
  display: flex;
  flex-shrink: 8;
  align-items: center;
  gap: 10px;
  min-width: 56px;
  height: 36px;
  padding: 0 24px 0 12px;
  border-radius: 4px;
  background: linear-gradient(108deg, #d8c79e calc(100% - 12px), transparent calc(100% - 11px));
  color: var(--ink);
}
.scenario svg {
  font-size: 18px;
}
.scenario b {
  font: 700 17px var(--display);
  letter-spacing: 0.03em;
  text-transform: uppercase;
}
.detail {
  flex-shrink: 100000;
  font-size: 13px;
}
.people {
  display: flex;
  min-width: 0;
  align-items: center;
  gap: 18px;
  margin-left: auto;
}
.tools {
  display: flex;
  align-items: center;
}
.log {
  max-height: 70dvh;
}
@media (width < 900px) {
  header {
    display: grid;
    grid-template: 44px auto / minmax(0, 1fr) auto;
    gap: 0;
    height: auto;
    padding: 0;
  }
  .logo {
    justify-self: start;
    margin-left: 10px;
  }
  /* The logo has the place of the players, where a replay has none to show. */
  header:has(.people > *) .logo,
  .people:not(:has(*)) {
    display: none;
  }
  .people {
    justify-content: space-between;
    gap: 8px;
    margin: 0 4px 0 10px;
  }
  .scenario {
    grid-area: 2 / 1 / 3 / 3;
    gap: 6px;
    height: 26px;
    padding: 0 10px;
    border-radius: 0;
    background: #d8c79e;
  }
  .scenario :is(b, svg) {
    font-size: 14px;
  }
  /* The scenario is the first leg's, and what the second leg takes needs its row. */
  .second-leg:not(:has(.crowd)) .scenario,
  .detail {
    display: none;
  }
  .level {
    margin-left: auto;
    font-size: 12px;
  }
}
/* The opponent's name, rating and record matter more than the briefing. */
@media (width >= 1200px) {
  .people:not(:has(.crowd)) {
    flex: none;
  }
}
@media (width < 1200px) {
  .language {
    display: none;
  }
}
@media (900px <= width < 1200px) {
  header {
    gap: 10px;
  }
  .people {
    flex: none;
    max-width: 44%;
  }
  header > .pill {
    display: none;
  }
}
/* Several players need a row of their own. */
@media (width < 900px) {
  header:has(.crowd) .people {
    grid-area: 2 / 1 / 3 / 3;
    min-height: 36px;
    margin-right: 10px;
  }
  header:has(.crowd) .scenario {
    grid-area: 1 / 1;
    margin-left: 8px;
    border-radius: 4px;
  }
  header:has(.crowd) .level {
    display: none;
  }
}
/* A phone on its side has one row for all of it. */
@media (600px <= width < 900px) and (height < 480px) {
  header {
    display: flex;
    gap: 8px;
    height: 44px;
  }
  .scenario {
    flex: 1 1 0;
    margin-left: 8px;
    border-radius: 4px;
  }
  .people {
    flex: 0 1 auto;
    gap: 16px;
    margin-left: auto;
  }
  header:has(.crowd) .people {
    flex: 3 1 0;
  }
}
</style>
