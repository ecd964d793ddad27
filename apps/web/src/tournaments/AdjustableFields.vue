<script setup lang="ts">
import { TOURNAMENT, type System } from "@hvt/protocol";
import { t } from "@hvt/text/words/tournaments";
import { computed } from "vue";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import type { Adjustable } from "./adjustable.ts";

const { fewestRounds = 1 } = defineProps<{ system: System; fewestRounds?: number; over?: boolean }>();
const settings = defineModel<Adjustable>({ required: true });

const latecomerChoices = () =>
  [
    ["ask", t("form.ask")],
    ["admit", t("form.admit")],
  ] as const;

function field<Name extends keyof Adjustable>(name: Name) {
  return computed({
    get: () => settings.value[name],
    set: (value) => (settings.value = { ...settings.value, [name]: value }),
  });
}
const name = field("name");
const rounds = field("rounds");
const latecomers = field("latecomers");
const auto = field("auto");
const listed = field("listed");
const counts = computed(() =>
  Array.from({ length: TOURNAMENT.mostSwissRounds - fewestRounds + 1 }, (_, index) => fewestRounds + index),
);
</script>

<template>
  <label class="labelled">
    <span class="caption">{{ t("form.name") }}</span>
    <input
      v-model="name"
      class="field"
      dir="auto"
      required
      :maxlength="TOURNAMENT.nameLength"
      :placeholder="t('form.example')"
    />
  </label>
  <slot />
  <div v-if="system !== 'knockout' && !over" class="pair">
    <label v-if="system === 'swiss'" class="labelled">
      <span class="caption">{{ t("form.rounds") }}</span>
      <select v-model="rounds" class="field">
        <option :value="null">{{ t("form.anyRounds") }}</option>
        <option v-for="count in counts" :key="count" :value="count">{{ count }}</option>
      </select>
    </label>
    <SegmentedChoice v-model="latecomers" :label="t('form.latecomers')" :choices="latecomerChoices()" />
  </div>
  <div>
    <label v-if="!over" class="check"
      ><input v-model="auto" type="checkbox" />{{ t("form.auto", { seconds: TOURNAMENT.breakSeconds }) }}</label
    >
    <label class="check"><input v-model="listed" type="checkbox" />{{ t("form.listed") }}</label>
  </div>
</template>

<style scoped>
.pair {
  display: flex;
  flex-wrap: wrap;
  gap: 12px;
}
.pair > * {
  flex: 1 1 220px;
}
select {
  height: 42px;
  font-size: 16px;
}
</style>
