<script setup lang="ts">
import { timeLeftText } from "@hvt/text";
import { t } from "@hvt/text/words/daily";
import { computed } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import { lazyPart } from "../ui/lazy.ts";
import { useDays } from "./days.ts";
import { dayText, fateText, streakText } from "./wording.ts";

const ShareResult = lazyPart(() => import("./ShareResult.vue"));
const days = useDays();
const today = computed(() => days.value?.days[0]);
const result = computed(() => (today.value?.run === "playing" ? null : today.value?.run));
</script>

<template>
  <section class="panel row daily" aria-labelledby="daily">
    <div class="words">
      <h2 id="daily" class="heading">
        {{ t("title") }} <small v-if="today" class="caption">{{ dayText(today.date) }}</small>
      </h2>
      <p>{{ result ? t("yourRun", { fate: fateText(result) }) : t("pitch") }}</p>
      <p v-if="days.value" class="row facts muted">
        <span>{{ t("onBoard", { count: days.value.count }) }}</span>
        <span v-if="days.value.streak"><AppIcon name="zap" /> {{ streakText(days.value.streak) }}</span>
        <span><AppIcon name="timer" /> {{ t("next", { time: timeLeftText(days.value.untilNext) }) }}</span>
      </p>
    </div>
    <ShareResult v-if="today && result" :date="today.date" :result :streak="days.value?.streak" />
    <RouterLink class="btn small teal" to="/daily">{{
      result ? t("board") : today?.run ? t("resume") : t("today")
    }}</RouterLink>
  </section>
  <section class="panel own" :aria-label="t('gauntlets')">
    <p>{{ t("gauntlets.pitch") }}</p>
    <RouterLink class="btn small" to="/gauntlets"><AppIcon name="target" />{{ t("set") }}</RouterLink>
  </section>
</template>

<style scoped>
section {
  padding: 10px 14px 14px;
}
.daily {
  flex-wrap: wrap;
}
.words {
  display: grid;
  flex: 1 1 260px;
  gap: 3px;
}
.facts {
  flex-wrap: wrap;
  gap: 0 14px;
}
.facts svg {
  vertical-align: -2px;
}
.own {
  display: grid;
  align-content: center;
  gap: 6px;
}
@media (width < 900px) {
  .daily > :deep(.btn) {
    flex: 1;
  }
}
</style>
