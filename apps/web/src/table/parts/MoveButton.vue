<script setup lang="ts">
import type { Step } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useTable } from "../state/table.ts";

const { step, before } = defineProps<{
  /** `null` while there is nothing to send. */
  step: Step | null;
  /** Returning false holds the move back. */
  before?: (step: Step) => boolean;
}>();
const { ready, sending, send } = useTable();

const waiting = computed(() => sending.value !== null && JSON.stringify(sending.value) === JSON.stringify(step));

function press(): void {
  if (step && ready.value && (before?.(step) ?? true)) void send(step);
}
</script>

<template>
  <!-- Not `disabled`, which would throw the keyboard's focus off the table after every move. -->
  <button class="btn" :aria-disabled="!step || !ready" :aria-busy="waiting" @click="press">
    <template v-if="waiting"><AppIcon name="hourglass" />{{ t("sending") }}</template>
    <slot v-else />
  </button>
</template>
