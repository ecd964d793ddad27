<script setup lang="ts">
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
    title="Nothing can change the result now"
    @click="playOut.running.value = true"
  >
    <AppIcon name="fast-forward" />Play it out
  </button>
  <button
    v-else-if="props.aids && props.hints && preferences.hints && myTurn"
    class="btn small"
    aria-label="Hint"
    :aria-expanded="hinting"
    @click="hinting = !hinting"
  >
    <AppIcon name="lightbulb" /><span class="wide-only">Hint</span>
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
