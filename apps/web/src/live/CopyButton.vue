<script setup lang="ts">
import { useClipboard } from "@vueuse/core";
import AppIcon from "../ui/AppIcon.vue";
import { notify } from "../ui/notice.ts";
import { isOnlyHere, ONLY_HERE } from "./links.ts";

const { link } = defineProps<{ link: string }>();

// Over plain HTTP there is no clipboard API, so the old way of copying is kept as a fallback.
const { copy, copied } = useClipboard({ legacy: true });

async function copyLink(): Promise<void> {
  await copy(link);
  notify(isOnlyHere(link) ? `Copied. ${ONLY_HERE}` : "Link copied.");
}
</script>

<template>
  <button class="btn" @click="copyLink"><AppIcon :name="copied ? 'check' : 'copy'" /><slot /></button>
</template>
