<script setup lang="ts">
import type { Pairing } from "@hvt/protocol";
import { t } from "@hvt/text/words/tournaments";
import { computed } from "vue";
import { useEvent } from "./context.ts";
import EntryName from "./EntryName.vue";
import { outcomeFor } from "./facts.ts";

const { player, pairing } = defineProps<{ player: string | null; pairing: Pairing | null; seeded?: boolean }>();
const { entryOf } = useEvent();

const SCORES = { won: "1", bye: "1", drew: "½", lost: "0", playing: "" };
const entry = computed(() => entryOf(player));
const outcome = computed(() => (pairing && player ? outcomeFor(pairing, player) : "playing"));
</script>

<template>
  <span class="row side" :class="outcome">
    <small v-if="seeded" class="muted" :title="t('bracket.seed')">{{ entry?.seed }}</small>
    <EntryName v-if="entry" :entry />
    <span v-else class="muted empty">{{ pairing ? t("outcome.bye") : "–" }}</span>
    <b>{{ SCORES[outcome] }}</b>
  </span>
</template>

<style scoped>
.side {
  min-width: 0;
  min-height: 26px;
  font-size: 16px;
  font-weight: 700;
}
.lost,
.empty {
  color: var(--muted);
  font-weight: 500;
}
small {
  flex: none;
  min-width: 20px;
  font-size: 12px;
  text-align: end;
}
b {
  margin-left: auto;
  font: 700 20px/1 var(--display);
}
.won b,
.bye b {
  color: var(--clear);
}
</style>
