<script setup lang="ts">
import { onMounted, ref, shallowRef } from "vue";
import MatchRow from "../home/MatchRow.vue";
import { heldMatches, type HeldMatch } from "../session/seats.ts";
import { fetchHeld, unfinishedMatches, type Fetched } from "../session/unfinished.ts";
import AppIcon from "../ui/AppIcon.vue";
import SitePage from "../ui/SitePage.vue";
import { useTask } from "../ui/task.ts";

const PAGE_SIZE = 20;
const task = useTask();
const waiting = shallowRef<HeldMatch[]>([]);
const matches = shallowRef<Fetched[]>([]);
const loaded = ref(false);

async function showMore(): Promise<void> {
  if (!loaded.value) {
    await unfinishedMatches();
    waiting.value = heldMatches();
  }
  const page = await Promise.all(waiting.value.slice(0, PAGE_SIZE).map(fetchHeld));
  matches.value = [...matches.value, ...page.filter((match) => match !== null)];
  waiting.value = waiting.value.slice(PAGE_SIZE);
  loaded.value = true;
}
onMounted(() => task.run(showMore));
</script>

<template>
  <SitePage title="My matches" :width="720">
    <div class="stack">
      <h1 class="page-title">My matches</h1>
      <p class="muted">
        {{
          loaded && !matches.length
            ? "No matches have been played in this browser yet."
            : "The matches played in this browser, the newest first."
        }}
      </p>
      <ul v-if="matches.length" class="stack">
        <template v-for="{ held, match } in matches" :key="held.id"
          ><MatchRow v-for="{ seat } in held.seats" :key="seat" :held :seat :match
        /></template>
      </ul>
      <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
      <button v-if="waiting.length && !task.busy" class="btn" @click="task.run(showMore)">Show more</button>
      <RouterLink class="btn" to="/replay"><AppIcon name="upload" />Open a record file</RouterLink>
    </div>
  </SitePage>
</template>
