<script setup lang="ts">
import type { GauntletAnswer } from "@hvt/protocol";
import { t } from "@hvt/text/words/gauntlets";
import { computed, ref, watch } from "vue";
import GauntletSheet from "../gauntlets/GauntletSheet.vue";
import { every, gauntlets } from "../gauntlets/server.ts";
import { findMatchLink } from "../session/links.ts";
import { useLoad, type Load } from "../session/load.ts";
import PublishedDeck from "../session/PublishedDeck.vue";
import DeadEnd from "../ui/DeadEnd.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import SitePage from "../ui/SitePage.vue";

const USUAL_MS = 15_000;

/** With neither, it is whichever mission is today's. */
const { id = "", date = "" } = defineProps<{ id?: string; date?: string }>();
const from = ref(0);

function wait(): number {
  if (!load.value) return Infinity;
  const { own, yours, now, closesAt } = load.value;
  const isEager = (own && now < closesAt) || yours?.result?.assessed === false;
  return isEager ? 0 : Math.min(USUAL_MS, now < closesAt ? closesAt - now : Infinity);
}

/** A link in a message often comes with the full stop or the bracket that followed it. */
async function wantedId(): Promise<string> {
  if (id) return findMatchLink(`/g/${id}`)?.slice("/g/".length) ?? id;
  return (await gauntlets.daily(/^\d{4}-\d\d-\d\d(?!\d)/.exec(date)?.[0] ?? date)).id;
}

const load: Load<GauntletAnswer> = useLoad(async () => gauntlets.read(await wantedId(), from.value), {
  refresh: every(wait),
});
watch(from, load.again);
watch(
  () => load.value?.id,
  () => (from.value = 0),
);
const title = computed(() => (id && !load.value?.date ? t("gauntlet") : t("daily")));
</script>

<template>
  <DeadEnd v-if="load.refusal" :title="t(id ? 'failed' : 'missionFailed')" :reason="load.refusal">
    <RouterLink class="btn teal" to="/daily">{{ t("today") }}</RouterLink>
    <RouterLink class="btn" to="/gauntlets">{{ t("set") }}</RouterLink>
  </DeadEnd>
  <SitePage v-else :title :width="1120">
    <LoadTrouble v-if="load.trouble">{{ load.value ? t("stale") : "" }}</LoadTrouble>
    <PublishedDeck v-if="load.value" :id="load.value.deck" :key="load.value.id" :scenario="load.value.scenario"
      ><GauntletSheet v-model:from="from" :gauntlet="load.value"
    /></PublishedDeck>
    <p v-else-if="!load.trouble" class="muted" role="status">{{ t("loading") }}</p>
  </SitePage>
</template>
