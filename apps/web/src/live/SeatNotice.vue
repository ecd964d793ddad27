<script setup lang="ts">
import { t } from "@hvt/text/words/live";
import { computed, ref } from "vue";
import { useLinks } from "../session/links.ts";
import { restoringPath } from "../session/seat-links.ts";
import { heldMatch, isSeatSaved, playableSeats, type HeldSeat } from "../session/seats.ts";
import AppIcon from "../ui/AppIcon.vue";
import CopyButton from "../ui/CopyButton.vue";

const { id, playing } = defineProps<{ id: string; playing: HeldSeat | null }>();
defineEmits<{ sit: [seat: number] }>();
const links = useLinks();
const closed = ref(false);

const waiting = computed(() => (playing ? undefined : playableSeats(heldMatch(id))[0]));
const atRisk = computed(() => (playing && !isSeatSaved(id) ? playing : undefined));
</script>

<template>
  <aside v-if="waiting || (atRisk && !closed)" class="row" :aria-label="t('seat')">
    <template v-if="waiting">
      <p>{{ t("seat.waiting") }}</p>
      <button class="btn small" @click="$emit('sit', waiting.seat)">{{ t("seat.return") }}</button>
    </template>
    <template v-else-if="atRisk">
      <p role="alert">{{ t("seat.atRisk") }}</p>
      <CopyButton class="small" :link="links.page(restoringPath(id, atRisk))">{{ t("seat.copy") }}</CopyButton>
      <button class="icon-btn" :aria-label="t('seat.hide')" @click="closed = true"><AppIcon name="x" /></button>
    </template>
  </aside>
</template>

<style scoped>
aside {
  position: relative;
  justify-content: center;
  gap: 12px;
  padding: 4px 12px 8px;
  border-bottom: 1px solid var(--line);
  background: var(--raised);
}
.icon-btn {
  margin-right: -8px;
}
@media (width < 900px) {
  aside {
    gap: 6px;
    font-size: 13px;
  }
  p {
    flex: 1;
  }
  .btn {
    max-width: 120px;
    padding-inline: 8px;
  }
}
</style>
