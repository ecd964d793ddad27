<script setup lang="ts">
import { computed } from "vue";
import CopyButton from "../ui/CopyButton.vue";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import type { LookBack } from "./look-back.ts";
import ReplayControls from "./ReplayControls.vue";

const { lookBack } = defineProps<{
  lookBack: LookBack;
  /** The table is still playing a step out. */
  busy: boolean;
  /** More steps may come. */
  running?: boolean;
  /** The address that a link to a step is made from. */
  link?: string | null;
}>();

const views = computed(
  () =>
    [
      ["operators", "Operators"],
      ...(lookBack.record.mode === "duel" ? [["hvt", "HVT"] as const] : []),
      ["all", "All cards"],
    ] as const,
);
const view = computed({ get: () => lookBack.view, set: (whose) => lookBack.viewAs(whose) });
</script>

<template>
  <ReplayControls
    v-if="lookBack.at !== null"
    :at="lookBack.at"
    :first="lookBack.first"
    :length="lookBack.length"
    :busy
    @seek="lookBack.seek"
  >
    <SegmentedChoice v-if="!running" v-model="view" label="Whose view" hide-label :choices="views" />
    <CopyButton v-if="link" class="small" :link="`${link}?step=${lookBack.at}`" aria-label="Link here"
      ><span class="wide-only">Link here</span></CopyButton
    >
    <button class="btn small" @click="lookBack.seek(null)">
      {{ running ? "Back to live" : lookBack.over ? "Result" : "Close" }}
    </button>
  </ReplayControls>
</template>
