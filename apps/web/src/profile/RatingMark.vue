<script setup lang="ts">
import type { PlayerRating } from "@hvt/protocol";
import { t } from "@hvt/text/words/rating";
import { computed } from "vue";
import { ratingText } from "./wording.ts";

const { of } = defineProps<{ of: PlayerRating }>();
const title = computed(() => (of.provisional ? t("provisional") : t("rating")));
</script>

<template>
  <span v-if="of.rating !== null" class="mark" :title
    ><span class="spoken">{{ `${title} ` }}</span
    >{{ ratingText(of) }}</span
  >
</template>

<style scoped>
.mark {
  position: relative;
  flex: none;
  color: var(--brass);
  font: 700 15px/1 var(--display);
}
</style>
