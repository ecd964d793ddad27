<script setup lang="ts">
import type { Pairing } from "@hvt/protocol";
import { t } from "@hvt/text/words/tournaments";
import { computed } from "vue";
import { seriesPath } from "../session/series.ts";
import AppIcon from "../ui/AppIcon.vue";
import { useEvent } from "./context.ts";

const { pairing, round } = defineProps<{ pairing: Pairing; round: number; compact?: boolean }>();
const { you } = useEvent();

const link = computed(() => {
  const { series, result, players, decidedBy } = pairing;
  if (!series || decidedBy === "no-show") return null;
  if (result !== "playing") return { to: seriesPath(series), icon: "history", kind: "replay" } as const;
  const isOwn = !!you.value && players.includes(you.value.player);
  return { to: `/m/${series}`, icon: isOwn ? "play" : "eye", kind: isOwn ? "play" : "watch" } as const;
});
</script>

<template>
  <RouterLink
    v-if="link"
    :to="link.to"
    :aria-label="t(`linkLabel.${link.kind}`, { round, table: pairing.table })"
    :title="t(`link.${link.kind}`)"
    ><AppIcon :name="link.icon" /><template v-if="!compact">{{ t(`link.${link.kind}`) }}</template></RouterLink
  >
</template>

<style scoped>
a {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 5px;
  min-width: 44px;
  min-height: 44px;
  font-weight: 700;
  text-decoration: none;
}
a:hover {
  color: var(--text);
}
</style>
