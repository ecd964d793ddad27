<script setup lang="ts">
import { isCalledOff } from "@hvt/rules";
import { computed, ref } from "vue";
import MatchRow from "../home/MatchRow.vue";
import { useLoad } from "../session/load.ts";
import { heldMatches } from "../session/seats.ts";
import { fetchHeld, unfinishedMatches, type Fetched } from "../session/unfinished.ts";
import AppIcon from "../ui/AppIcon.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import SitePage from "../ui/SitePage.vue";

const PAGE_SIZE = 20;
const wanted = ref(PAGE_SIZE);
const answers = new Map<string, Fetched | null>();

const history = useLoad(async () => {
  if (answers.size === 0) await unfinishedMatches();
  const all = heldMatches();
  const page = all.slice(0, wanted.value);
  await Promise.all(
    page.filter(({ id }) => !answers.has(id)).map(async (held) => answers.set(held.id, await fetchHeld(held))),
  );
  const found = page.flatMap(({ id }) => answers.get(id) ?? []);
  return { matches: found.filter(({ match }) => !isCalledOff(match.record)), hasMore: all.length > page.length };
});
const matches = computed(() => history.value?.matches ?? []);

function showMore(): void {
  wanted.value += PAGE_SIZE;
  void history.again();
}
</script>

<template>
  <SitePage title="My matches" :width="720">
    <div class="stack">
      <h1 class="page-title">My matches</h1>
      <p class="muted">
        {{
          history.value && !history.value.hasMore && !matches.length
            ? "No matches have been played in this browser yet."
            : "The matches played in this browser, the newest first."
        }}
      </p>
      <ul v-if="matches.length" class="stack">
        <template v-for="fetched in matches" :key="fetched.held.id"
          ><MatchRow v-for="{ seat } in fetched.held.seats" :key="seat" :fetched :seat
        /></template>
      </ul>
      <p v-if="history.refusal" class="error" role="alert">{{ history.refusal }}</p>
      <LoadTrouble v-else-if="history.trouble">Your matches could not be loaded.</LoadTrouble>
      <button v-else-if="history.value?.hasMore" class="btn" @click="showMore">Show more</button>
      <RouterLink class="btn" to="/replay"><AppIcon name="upload" />Open a record file</RouterLink>
    </div>
  </SitePage>
</template>
