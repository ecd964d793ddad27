<script setup lang="ts">
import { verify, type MatchRecord } from "@hvt/rules";
import { recordFaultText, sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/replay";
import { computed } from "vue";
import { comparisonText, type Comparison } from "../table/result/comparison.ts";
import AppIcon from "../ui/AppIcon.vue";

const { record, comparison } = defineProps<{ record: MatchRecord; comparison: Comparison }>();

const diceFault = computed(() => {
  const check = verify(record);
  return record.proof && !check.ok ? recordFaultText(check, record) : null;
});
const suspect = computed(() => diceFault.value !== null || comparison.kind === "differs");
const genuine = computed(() => !suspect.value && comparison.kind === "same");
</script>

<template>
  <p :key="String(suspect)" class="row" :class="{ suspect, genuine }" :role="suspect ? 'alert' : 'status'">
    <AppIcon :name="genuine ? 'shield-check' : 'shield-alert'" />
    <span>
      <strong v-if="suspect">{{ t("file.suspect") }}</strong>
      {{ sentencesText([diceFault, comparisonText(comparison)]) }}
      <RouterLink v-if="comparison.kind === 'differs'" :to="`/m/${comparison.id}`" target="_blank">
        {{ t("file.real") }}
      </RouterLink>
    </span>
  </p>
</template>

<style scoped>
p {
  justify-content: center;
  padding: 6px 12px;
  background: var(--panel);
  color: var(--muted);
  overflow-wrap: anywhere;
}
svg {
  flex: none;
}
.genuine {
  color: var(--clear);
}
.suspect {
  background: var(--lit);
  color: #fff;
}
a {
  color: inherit;
  font-weight: 700;
  text-decoration: underline;
}
</style>
