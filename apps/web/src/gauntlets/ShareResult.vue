<script setup lang="ts">
import type { RunResult } from "@hvt/protocol";
import { t } from "@hvt/text/words/daily";
import { computed } from "vue";
import { useLinks } from "../session/links.ts";
import AppIcon from "../ui/AppIcon.vue";
import { copyText } from "../ui/copy.ts";
import { notify } from "../ui/notice.ts";
import { shareText } from "./wording.ts";

const {
  date,
  result,
  streak = 0,
} = defineProps<{ date: string; result: RunResult; streak?: number; shown?: boolean }>();
const links = useLinks();
const text = computed(() => shareText(date, result, links.page(`/daily/${date}`), streak));

async function copy(event: MouseEvent): Promise<void> {
  await copyText(text.value, event);
  notify(() => t("share.copied"));
}
</script>

<template>
  <pre v-if="shown" translate="no" data-testid="share-text">{{ text }}</pre>
  <button class="btn small" @click="copy"><AppIcon name="share-2" />{{ t("share.copy") }}</button>
</template>

<style scoped>
pre {
  padding: 10px 12px;
  border-radius: 9px;
  background: #0a1113;
  font: inherit;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
