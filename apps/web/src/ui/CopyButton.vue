<script setup lang="ts">
import Clipboard from "clipboard";
import AppIcon from "./AppIcon.vue";
import { notify } from "./notice.ts";
import { isOnlyHere, ONLY_HERE } from "./only-here.ts";

const { link } = defineProps<{ link: string }>();

async function copyLink({ currentTarget }: MouseEvent): Promise<void> {
  const button = currentTarget as HTMLElement;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // Over plain HTTP there is no clipboard API. The old way needs a field that an open dialog has not made inert.
    Clipboard.copy(link, { container: button.closest("dialog") ?? document.body });
    button.focus();
  }
  notify(isOnlyHere(link) ? `Copied. ${ONLY_HERE}` : "Link copied.");
}
</script>

<template>
  <button class="btn" @click="copyLink"><AppIcon name="copy" /><slot /></button>
</template>
