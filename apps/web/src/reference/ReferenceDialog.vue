<script setup lang="ts">
import type { Position } from "@hvt/rules";
import { t } from "@hvt/text/words/reference";
import { provide, ref } from "vue";
import { ZOOMED } from "../cards/zoom.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import CardBrowser from "./CardBrowser.vue";
import RulesText from "./RulesText.vue";

defineProps<{ position: Position }>();
const tab = ref<"rules" | "cards">("rules");

// The cards in here open with their match-ups, and not in the table's own close-up.
provide(ZOOMED, null);
</script>

<template>
  <ModalDialog :title="t('dialog.title')" :width="1000">
    <div class="scroller stack">
      <SegmentedChoice
        v-model="tab"
        :label="t('dialog.show')"
        hide-label
        :choices="[
          ['rules', t('rules')],
          ['cards', t('cards')],
        ]"
      />
      <RulesText v-if="tab === 'rules'" :position />
      <CardBrowser v-else :tags="position.options.criticals === 'marked'" />
    </div>
  </ModalDialog>
</template>

<style scoped>
/* It scrolls inside the dialog, so that the title and Close stay put and the contents can stick below them. */
.scroller {
  position: relative;
  height: calc(100dvh - 104px);
  margin: -6px;
  padding: 0 6px;
  overflow-y: auto;
  overscroll-behavior: contain;
}
.scroller > :first-child {
  margin-top: 6px;
}
</style>
