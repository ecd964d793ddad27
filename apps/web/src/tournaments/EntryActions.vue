<script setup lang="ts">
import { pairingOf, type Entry, type EntryRequest } from "@hvt/protocol";
import { shownName } from "@hvt/text";
import { t } from "@hvt/text/words/tournaments";
import { computed } from "vue";
import { useEvent } from "./context.ts";
import { idlePlayer } from "./facts.ts";
import { tournaments } from "./server.ts";

const { entry } = defineProps<{ entry: Entry }>();
const { event, task, act } = useEvent();

const canPlayNow = computed(() => !!idlePlayer(event.value) && !pairingOf(event.value, entry.player));
/** A bracket that has begun has no later round for a newcomer to start in. */
const canPlayLater = computed(() => {
  const { system, rounds } = event.value;
  return system !== "knockout" || (rounds[0]?.some(({ players }) => players.includes(entry.player)) ?? true);
});
const set = (change: EntryRequest) => act(() => tournaments.setEntry(event.value.id, entry.player, change));
</script>

<template>
  <div class="row actions" role="group" :aria-label="shownName(entry.name)">
    <template v-if="entry.status !== 'in'">
      <button
        v-if="canPlayNow"
        class="btn small teal"
        :aria-disabled="task.busy"
        @click="set({ status: 'in', now: true })"
      >
        {{ t("entry.seat") }}
      </button>
      <button v-if="canPlayLater" class="btn small teal" :aria-disabled="task.busy" @click="set({ status: 'in' })">
        {{ entry.status === "waiting" ? t("entry.admit") : t("entry.readmit") }}
      </button>
      <span v-else-if="!canPlayNow" class="muted">{{ t("entry.noPlace") }}</span>
    </template>
    <button
      v-if="entry.status === 'in' || entry.status === 'waiting'"
      class="btn small danger"
      :aria-disabled="task.busy"
      @click="set({ status: 'dropped' })"
    >
      {{ entry.status === "waiting" ? t("entry.turnAway") : t("entry.drop") }}
    </button>
  </div>
</template>

<style scoped>
.actions {
  flex-wrap: wrap;
  gap: 10px 8px;
}
</style>
