<script setup lang="ts">
import type { GauntletAnswer } from "@hvt/protocol";
import { t } from "@hvt/text/words/gauntlets";
import AppIcon from "../ui/AppIcon.vue";
import { useTask } from "../ui/task.ts";
import { setGauntlet } from "./start.ts";

defineProps<{ gauntlet: GauntletAnswer }>();
const task = useTask();
</script>

<template>
  <button class="btn small" :aria-busy="task.busy" @click="task.run(() => setGauntlet(gauntlet))">
    <AppIcon name="target" />{{ gauntlet.builder === null ? t("set.own") : t("set.answer") }}
  </button>
  <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
</template>
