<script setup lang="ts">
import { provide, ref } from "vue";
import { ZOOMED } from "../cards/zoom.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import CardBrowser from "./CardBrowser.vue";
import RulesText from "./RulesText.vue";

const tab = ref<"rules" | "cards">("rules");

// The cards in here open with their match-ups, and not in the table's own close-up.
provide(ZOOMED, null);
</script>

<template>
  <ModalDialog title="Rules and cards" :width="880">
    <SegmentedChoice
      v-model="tab"
      label="Show"
      hide-label
      :choices="[
        ['rules', 'Rules'],
        ['cards', 'Cards'],
      ]"
    />
    <RulesText v-if="tab === 'rules'" />
    <CardBrowser v-else />
  </ModalDialog>
</template>
