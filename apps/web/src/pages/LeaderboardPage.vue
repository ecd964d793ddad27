<script setup lang="ts">
import { ACTIVE_DAYS } from "@hvt/protocol";
import { SETTLING_SERIES } from "@hvt/solver/rating";
import { t } from "@hvt/text/words/profile";
import { computed, watch } from "vue";
import { useRoute } from "vue-router";
import AboutRating from "../profile/AboutRating.vue";
import LeaderTable from "../profile/LeaderTable.vue";
import { useLoad } from "../session/load.ts";
import { api } from "../session/server.ts";
import LoadTrouble from "../ui/LoadTrouble.vue";
import SitePage from "../ui/SitePage.vue";

const route = useRoute();
const board = useLoad(() => api.leaderboard());
const you = computed(() => board.value?.you ?? null);
const ranked = computed(() => (you.value && "place" in you.value ? you.value : null));

const standing = computed(() => {
  if (!you.value) return t("standing.new", { count: SETTLING_SERIES });
  if ("place" in you.value) return t("standing.ranked", you.value);
  return {
    guest: t("standing.guest"),
    provisional: t("standing.provisional", { played: you.value.ratedSeries, count: SETTLING_SERIES }),
    inactive: t("standing.inactive", { days: ACTIVE_DAYS }),
  }[you.value.unranked];
});
const isGuest = computed(() => you.value && "unranked" in you.value && you.value.unranked === "guest");

// The table pushes the explanation down when it comes.
watch(
  () => board.value,
  () => route.hash === "#about" && document.getElementById("about")?.scrollIntoView(),
  { flush: "post" },
);
</script>

<template>
  <SitePage :title="t('board.title')" :width="760">
    <div class="stack">
      <h1 class="page-title">{{ t("board.title") }}</h1>
      <p class="muted">
        {{ t("board.who", { count: SETTLING_SERIES, days: ACTIVE_DAYS }) }}
      </p>
      <template v-if="board.value">
        <section class="panel row own" :aria-label="t('board.yourPlace')">
          <p>{{ standing }}</p>
          <RouterLink v-if="isGuest" class="btn small teal" to="/account">{{ t("keepName") }}</RouterLink>
          <RouterLink v-else-if="!ranked" class="btn small teal" to="/quick">{{ t("quick") }}</RouterLink>
          <RouterLink v-if="you" class="btn small" to="/profile">{{ t("yours") }}</RouterLink>
        </section>
        <section class="panel board" :aria-label="t('board.leaders')">
          <LeaderTable :board="board.value" :you="ranked" />
          <p v-if="!board.value.leaders.length" class="muted">
            {{ t("board.empty") }}
          </p>
        </section>
      </template>
      <p v-else-if="board.refusal" class="error" role="alert">{{ board.refusal }}</p>
      <LoadTrouble v-else-if="board.trouble">{{ t("board.trouble") }}</LoadTrouble>
      <p v-else class="muted" role="status">{{ t("board.loading") }}</p>
      <AboutRating />
    </div>
  </SitePage>
</template>

<style scoped>
.own {
  flex-wrap: wrap;
  gap: 10px;
  padding: 12px 16px 14px;
}
.own p {
  flex: 1 1 260px;
  font-size: 17px;
}
.board {
  padding-top: 8px;
  overflow: hidden;
}
.board p {
  padding: 16px;
  font-size: 16px;
  text-align: center;
}
</style>
