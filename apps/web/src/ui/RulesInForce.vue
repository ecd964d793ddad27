<script setup lang="ts">
import { IDLE_DAYS } from "@hvt/protocol";
import { DEFAULT_OPTIONS, OPTION_NAMES, optionsInForce, presetOf, type Settings } from "@hvt/rules";
import { DIFFICULTY_NAMES } from "@hvt/text";
import { t } from "@hvt/text/words/options";
import { computed } from "vue";
import { useDeck } from "./deck.ts";
import DeckNote from "./DeckNote.vue";
import RichText from "./RichText.ts";
import VersusBrief from "./VersusBrief.vue";
import { OPTION_WORDING } from "./option-wording.ts";
import { clockText, difficultyText } from "./wording.ts";

const { settings, aids = null } = defineProps<{
  settings: Settings;
  clock?: number | null;
  daysPerMove?: number | null;
  aids?: boolean | null;
  series?: boolean;
  rated?: boolean;
}>();
const deck = useDeck();

const preset = computed(() => presetOf(settings));
const changed = computed(() => OPTION_NAMES.filter((name) => optionsInForce(settings)[name] !== DEFAULT_OPTIONS[name]));
</script>

<template>
  <div class="rules">
    <p>
      <b>{{ t("inForce", { difficulty: DIFFICULTY_NAMES[settings.difficulty], preset: preset ?? "custom" }) }}</b>
    </p>
    <DeckNote :brief="'phase' in settings" />
    <p v-if="series">
      <RichText :parts="t.rich('inForce.series')" />
    </p>
    <p class="muted">{{ difficultyText(deck.difficulties[settings.difficulty]) }}</p>
    <template v-if="preset === 'versus'">
      <p class="muted">{{ t("inForce.ours") }}</p>
      <VersusBrief />
    </template>
    <template v-else>
      <p v-for="name in changed" :key="name" class="muted">{{ OPTION_WORDING[name].other }}</p>
    </template>
    <p v-if="daysPerMove">
      <RichText :parts="t.rich('inForce.slow', { days: daysPerMove })" />
    </p>
    <p v-else-if="clock" class="muted">
      {{ t(series ? "inForce.legClock" : "inForce.matchClock", { time: clockText(clock * 1000) }) }}
    </p>
    <p v-else-if="clock === null" class="muted">
      {{ t("inForce.noClock", { days: IDLE_DAYS }) }}
    </p>
    <p v-if="rated">
      <RichText :parts="t.rich('inForce.rated')"
        ><template #link="{ text }"
          ><a href="/leaderboard#about" target="_blank">{{ text }}</a></template
        ></RichText
      >
    </p>
    <p v-else-if="aids !== null && settings.mode === 'duel'" class="muted">
      {{ aids ? t("inForce.aids") : t("inForce.noAids") }}
    </p>
  </div>
</template>

<style scoped>
.rules {
  display: grid;
  gap: 2px;
}
</style>
