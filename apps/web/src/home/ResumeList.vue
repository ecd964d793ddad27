<script setup lang="ts">
import { onMounted, shallowRef } from "vue";
import { unfinishedMatches, type Fetched } from "../session/unfinished.ts";
import MatchRow from "./MatchRow.vue";

const matches = shallowRef<Fetched[]>([]);
onMounted(async () => (matches.value = await unfinishedMatches()));
</script>

<template>
  <section v-if="matches.length" class="stack">
    <h2 class="heading">Your unfinished matches</h2>
    <ul>
      <template v-for="{ held, match } in matches" :key="held.id"
        ><MatchRow v-for="{ seat } in held.seats" :key="seat" :held :seat :match
      /></template>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 400px), 1fr));
  gap: 12px;
}
</style>
