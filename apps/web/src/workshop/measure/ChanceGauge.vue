<script setup lang="ts">
import { DIFFICULTY_IDS, type Preset } from "@hvt/rules";
import { DIFFICULTY_NAMES, percentText, signedPoints } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/workshop";
import RichText from "../../ui/RichText.ts";
import { PRESET_NAMES } from "../../ui/wording.ts";
import SelectField from "../forms/SelectField.vue";
import DealProgress from "./DealProgress.vue";
import { errorOf, helped, isUntouched } from "./figures.ts";
import type { Measures } from "./measures.ts";

const props = defineProps<{ measures: Measures }>();
const { measures: shown } = props;

const difficulties = () => DIFFICULTY_IDS.map((id) => [id, DIFFICULTY_NAMES[id]] as const);
const presets = () => Object.entries(PRESET_NAMES) as [Preset, string][];
const BARS = ["before", "after"] as const;

function verdict(): string {
  if (shown.playsAsStandard) return t("gauge.same");
  if (!shown.headline) return t("gauge.measuring");
  if (isUntouched(shown.headline.difference)) return t("gauge.untouched");
  const side = helped(shown.headline.difference);
  return side ? t(`gauge.helps.${side}`) : t("gauge.unclear");
}
</script>

<template>
  <section class="panel stack" aria-labelledby="chance">
    <h2 id="chance" class="heading">{{ t("gauge") }}</h2>
    <div class="pair">
      <SelectField
        :label="t('gauge.difficulty')"
        hide-label
        :value="shown.difficulty"
        :choices="difficulties()"
        @change="shown.difficulty = $event"
      />
      <SelectField
        :label="t('gauge.rules')"
        hide-label
        :value="shown.preset"
        :choices="presets()"
        @change="shown.preset = $event"
      />
    </div>
    <div v-for="key in BARS" :key class="bar" :class="key" :data-testid="key">
      <span class="caption">{{ t(`gauge.${key}`) }}</span>
      <span v-if="shown.headline" class="muted"
        ><b>{{ percentText(shown.headline[key].mean, 1) }}</b> {{ errorOf(shown.headline[key]) }}</span
      >
      <span v-else class="muted"><b>…</b></span>
      <i class="keeps-colours"><i :style="{ width: `${100 * (shown.headline?.[key].mean ?? 0)}%` }" /></i>
    </div>
    <p class="difference" :class="shown.headline && helped(shown.headline.difference)" data-testid="difference">
      <span v-if="shown.headline && !isUntouched(shown.headline.difference)"
        ><RichText
          :parts="
            t.rich('gauge.points', {
              change: signedPoints(shown.headline.difference.mean),
              error: errorOf(shown.headline.difference),
            })
          "
      /></span>
      <span>{{ verdict() }}</span>
    </p>
    <p v-if="shown.failed" class="row error" role="alert">
      {{ t("gauge.stopped") }}<button class="btn small" @click="shown.failed = false">{{ common("tryAgain") }}</button>
    </p>
    <DealProgress v-else v-bind="shown.progress.headline" />
  </section>
</template>

<style scoped>
section {
  padding: 14px 16px;
}
.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
}
.bar {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: baseline;
  gap: 4px;
}
b {
  color: var(--text);
  font: 700 24px/1 var(--display);
  font-variant-numeric: tabular-nums;
}
i {
  display: block;
  grid-column: 1 / -1;
  height: 10px;
  border-radius: 5px;
  background: var(--miss);
}
i i {
  background: var(--control-line);
  transition: width 200ms var(--ease);
}
.after i i {
  background: var(--operators);
}
.difference {
  display: grid;
  place-content: center;
  min-height: 76px;
  border-radius: 9px;
  background: #0a1113;
  color: var(--muted);
  font-weight: 700;
  text-align: center;
}
.difference :deep(b) {
  font: 700 38px/1 var(--display);
  font-variant-numeric: tabular-nums;
}
.operators {
  color: var(--operators);
}
.hvt {
  color: var(--hvt);
}
</style>
