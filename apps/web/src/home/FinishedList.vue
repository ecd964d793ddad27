<script setup lang="ts">
import { t } from "@hvt/text/words/entry";
import { useIntervalFn } from "@vueuse/core";
import { broadcast } from "../session/broadcast.ts";
import { useLoad } from "../session/load.ts";
import LoadTrouble from "../ui/LoadTrouble.vue";
import LiveTile from "./LiveTile.vue";

const REFRESH_MS = 10_000;
const finished = useLoad(() => broadcast.finished());
useIntervalFn(() => void (document.hidden || finished.again()), REFRESH_MS);
</script>

<template>
  <section v-if="finished.value?.matches.length || finished.trouble" class="stack" aria-labelledby="finished">
    <h2 id="finished" class="heading">{{ t("watch.finished") }}</h2>
    <LoadTrouble v-if="finished.trouble">{{ t("watch.trouble") }}</LoadTrouble>
    <ul v-else>
      <li v-for="match in finished.value?.matches" :key="match.id"><LiveTile :match /></li>
    </ul>
  </section>
</template>

<style scoped>
section {
  margin-top: 20px;
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
  gap: 12px;
}
</style>
