<script setup lang="ts">
import { t } from "@hvt/text/words/table";
import { preferences } from "../../device/preferences.ts";
import AppIcon from "../../ui/AppIcon.vue";
import { useTable } from "../state/table.ts";
import { usePlayOut } from "./play-out.ts";

const hinting = defineModel<boolean>("hinting", { required: true });
const { props, myTurn } = useTable();
const playOut = usePlayOut();
</script>

<template>
  <button
    v-if="playOut?.offered.value && myTurn"
    class="btn small"
    :title="t('playOut.why')"
    @click="playOut.running.value = true"
  >
    <AppIcon name="fast-forward" />{{ t("playOut") }}
  </button>
  <button
    v-else-if="props.aids && props.hints && !props.masked && preferences.hints && myTurn"
    class="btn small"
    :aria-label="t('hint')"
    :aria-expanded="hinting"
    @click="hinting = !hinting"
  >
    <AppIcon name="lightbulb" /><span class="wide-only">{{ t("hint") }}</span>
  </button>
</template>

<style scoped>
.btn.small {
  flex: none;
  gap: 6px;
  min-height: 38px;
  box-shadow: none;
}
</style>
