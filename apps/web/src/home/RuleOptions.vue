<script setup lang="ts">
import { OPTION_NAMES, optionApplies, presetOf, PRESETS, type Difficulty, type Mode, type Options } from "@hvt/rules";
import { t } from "@hvt/text/words/newMatch";
import { computed } from "vue";
import RulesInForce from "../ui/RulesInForce.vue";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import { OPTION_WORDING } from "../ui/option-wording.ts";
import { PRESET_NAMES } from "../ui/wording.ts";

const { mode, difficulty } = defineProps<{
  mode: Mode;
  difficulty: Difficulty;
  clock: number | null;
  daysPerMove?: number | null;
  series: boolean;
}>();
const options = defineModel<Options>({ required: true });

const settings = computed(() => ({ mode, difficulty, options: options.value }));
const preset = computed({
  get: () => presetOf(settings.value),
  set: (name) => (options.value = PRESETS[name ?? "standard"]),
});
const presets = () =>
  [
    ["standard", PRESET_NAMES.standard],
    ["tactical", PRESET_NAMES.tactical],
    ...(mode === "duel" ? [["versus", PRESET_NAMES.versus] as const] : []),
  ] as const;
const names = computed(() => OPTION_NAMES.filter((name) => optionApplies(name, settings.value)));
</script>

<template>
  <SegmentedChoice v-model="preset" :label="t('rules')" :choices="presets()" />
  <RulesInForce :settings :clock :days-per-move :series />
  <details>
    <summary>{{ t("more") }}</summary>
    <div class="options">
      <SegmentedChoice
        v-for="name in names"
        :key="name"
        :model-value="options[name]"
        :label="OPTION_WORDING[name].label"
        :choices="OPTION_WORDING[name].choices"
        @update:model-value="options = { ...options, [name]: $event }"
      />
      <slot />
    </div>
  </details>
</template>

<style scoped>
summary {
  padding: 6px 0;
  font-weight: 700;
  cursor: pointer;
}
.options {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  gap: 12px;
  margin-top: 8px;
}
</style>
