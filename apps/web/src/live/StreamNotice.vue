<script setup lang="ts">
import type { MatchView } from "@hvt/protocol";
import { t } from "@hvt/text/words/live";
import { computed } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import PeekButton from "../ui/PeekButton.vue";
import { isolate } from "../ui/wording.ts";

const { view } = defineProps<{
  view: MatchView;
  /** This player streams, and has cards to mask. */
  masking?: boolean;
  /** They cannot make their move without seeing those cards. */
  drafting?: boolean;
}>();
const peeking = defineModel<boolean>("peeking");

const caster = computed(() => {
  const hvt = view.seats.find(({ side }) => side === "hvt");
  if (!view.caster || !hvt) return "";
  return view.viewer === "hvt"
    ? t(`stream.mine.${view.caster}`)
    : t(`stream.theirs.${view.caster}`, { name: isolate(hvt.name) });
});
</script>

<template>
  <div v-if="caster || masking" class="stream">
    <p v-if="caster" class="row" role="status"><AppIcon name="radio" />{{ caster }}</p>
    <p v-if="masking" class="row">
      <span v-if="peeking">{{ t("stream.peeking") }}</span>
      <span v-else>{{ t(drafting ? "stream.maskedDraft" : "stream.masked") }}</span>
      <PeekButton
        :model-value="!!peeking"
        :class="{ go: drafting && !peeking }"
        @update:model-value="peeking = $event"
      />
    </p>
  </div>
</template>

<style scoped>
.stream {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 32px;
  padding: 2px 12px;
  border-bottom: 1px solid var(--secret);
  background: var(--secret-stripes);
  color: var(--secret-text);
  overflow-wrap: anywhere;
}
.btn {
  flex: none;
  margin-bottom: 4px;
}
</style>
