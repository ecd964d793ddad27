<script setup lang="ts">
import { t } from "@hvt/text/words/replay";
import { computed, shallowRef } from "vue";
import RematchWatch from "../live/RematchWatch.vue";
import SeriesReplay from "../replay/SeriesReplay.vue";
import { useLoad } from "../session/load.ts";
import { takeSeatIfOwn } from "../session/player.ts";
import { seatInSeries } from "../session/series-load.ts";
import { api, isRefusal } from "../session/server.ts";
import DeadEnd from "../ui/DeadEnd.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import SitePage from "../ui/SitePage.vue";
import { WordedError } from "../ui/worded-error.ts";

const { id } = defineProps<{ id: string; leg?: string }>();
const held = shallowRef(seatInSeries(id));
let hasAskedForSeat = false;

async function read() {
  if (!held.value && !hasAskedForSeat && (await takeSeatIfOwn(id))) held.value = seatInSeries(id);
  hasAskedForSeat = true;
  try {
    return await api.series(id, held.value?.token);
  } catch (error) {
    if (!isRefusal(error) || error.kind !== "no-spectators") throw error;
    throw new WordedError(() => t("series.private"), { cause: error });
  }
}

const series = useLoad(read, { refresh: (): boolean => running.value !== undefined });
const running = computed(() => (series.value?.over ? undefined : series.value?.legs.at(-1)));
</script>

<template>
  <DeadEnd v-if="series.refusal" :title="t('series.refused')" :reason="series.refusal" />
  <DeadEnd v-else-if="running" :title="t('series.running')" :reason="t('series.later')">
    <RouterLink class="btn go" :to="`/m/${running}`">{{ held ? t("series.toSeat") : t("series.watch") }}</RouterLink>
  </DeadEnd>
  <SeriesReplay v-else-if="series.value" :id :answer="series.value" :held :wanted="Number(leg) || undefined">
    <RematchWatch v-if="held" :id="series.value.legs.at(-1) ?? id" :token="held.token" />
  </SeriesReplay>
  <SitePage v-else :title="t('series.title')" :width="520">
    <LoadTrouble v-if="series.trouble">{{ t("series.trouble") }}</LoadTrouble>
    <p v-else class="muted" role="status">{{ t("series.opening") }}</p>
  </SitePage>
</template>
