<script setup lang="ts">
import type { GauntletAnswer, Occasion } from "@hvt/protocol";
import { t } from "@hvt/text/words/gauntlets";
import { computed } from "vue";
import { useLoad, type Load } from "../session/load.ts";
import AnswerButton from "./AnswerButton.vue";
import { useDays } from "./days.ts";
import OwnResult from "./OwnResult.vue";
import { gauntlets } from "./server.ts";
import ShareResult from "./ShareResult.vue";

const { id, partOf } = defineProps<{ id: string; partOf: Occasion }>();
const load: Load<GauntletAnswer> = useLoad(() => gauntlets.read(partOf.id), {
  refresh: () => result.value?.assessed === false,
});
const result = computed(() => (load.value?.yours?.id === id ? load.value.yours.result : null));
const days = partOf.kind === "daily" ? useDays() : null;
const streak = computed(() => (days?.value?.days[0]?.date === load.value?.date ? days?.value?.streak : 0));
</script>

<template>
  <OwnResult v-if="load.value && result" :gauntlet="load.value" :result />
  <RouterLink class="btn go" :to="`/g/${partOf.id}`">{{ t("board.see") }}</RouterLink>
  <ShareResult v-if="load.value?.date && result" :date="load.value.date" :result :streak />
  <AnswerButton v-if="load.value && result && !load.value.own" :gauntlet="load.value" />
</template>
