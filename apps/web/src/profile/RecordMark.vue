<script setup lang="ts">
import type { Tally } from "@hvt/protocol";
import { t } from "@hvt/text/words/rating";
import { computed } from "vue";
import { contestsIn, tallyText } from "./wording.ts";

const { record } = defineProps<{ record: Tally; brief?: boolean }>();
const title = computed(() => t("record.against", { tally: tallyText(record) }));
</script>

<template>
  <span v-if="contestsIn(record) > 0" class="record" :class="{ brief }" role="img" :title :aria-label="title">
    <small v-if="!brief" class="muted">{{ t("record.yours") }}</small>
    <b>{{ t("record.short", record) }}</b>
  </span>
</template>

<style scoped>
.record {
  display: grid;
  flex: none;
  padding-left: 8px;
  border-left: 1px solid var(--line);
  line-height: 1.2;
  white-space: nowrap;
}
small {
  font-size: 12px;
}
b {
  font: 700 15px/1.1 var(--display);
}
.brief {
  padding-left: 5px;
}
.brief b {
  font-size: 13px;
}
</style>
