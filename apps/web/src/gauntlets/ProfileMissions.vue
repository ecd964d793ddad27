<script setup lang="ts">
import { PAST_DAYS } from "@hvt/protocol";
import { t } from "@hvt/text/words/gauntlets";
import { computed } from "vue";
import ProfilePanel from "../profile/ProfilePanel.vue";
import AppIcon from "../ui/AppIcon.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import DayTiles from "./DayTiles.vue";
import { useDays } from "./days.ts";
import { streakText } from "./wording.ts";

const days = useDays();
const played = computed(() => days.value?.days.filter(({ run }) => run) ?? []);
</script>

<template>
  <ProfilePanel :title="t('missions')" :covers="t('missions.covers', { days: PAST_DAYS })">
    <LoadTrouble v-if="days.trouble">{{ t("missions.trouble") }}</LoadTrouble>
    <DayTiles v-if="played.length" :days="played" />
    <p v-else-if="days.value" class="muted">{{ t("missions.none") }}</p>
    <p class="row links">
      <span v-if="days.value?.streak" class="pill"><AppIcon name="zap" />{{ streakText(days.value.streak) }}</span>
      <RouterLink class="btn small" to="/daily">{{ t("today") }}</RouterLink>
      <RouterLink class="btn small" to="/matches">{{ t("missions.all") }}</RouterLink>
    </p>
  </ProfilePanel>
</template>

<style scoped>
.links {
  flex-wrap: wrap;
}
</style>
