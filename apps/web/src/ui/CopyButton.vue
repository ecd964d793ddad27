<script setup lang="ts">
import { t } from "@hvt/text/words/settings";
import AppIcon from "./AppIcon.vue";
import { copyText } from "./copy.ts";
import { notify } from "./notice.ts";
import { isOnlyHere, onlyHereText } from "./only-here.ts";

const { link } = defineProps<{ link: string }>();

async function copyLink(event: MouseEvent): Promise<void> {
  await copyText(link, event);
  notify(() => (isOnlyHere(link) ? t("link.copiedOnlyHere", { warning: onlyHereText() }) : t("link.copied")));
}
</script>

<template>
  <button class="btn" @click="copyLink"><AppIcon name="copy" /><slot /></button>
</template>

<style scoped>
.field + button {
  flex: none;
}
</style>
