<script setup lang="ts">
import { t } from "@hvt/text/words/live";
import { computedAsync } from "@vueuse/core";
import { useRouter } from "vue-router";
import { latestRematch } from "../session/rematch.ts";
import AppIcon from "../ui/AppIcon.vue";

const { next, token } = defineProps<{ next: string; token?: string }>();
const router = useRouter();
const latest = computedAsync(() => latestRematch(next, token), next);

/** More rematches may have been played while the link was on the screen. */
async function follow(): Promise<void> {
  await router.push(`/m/${await latestRematch(latest.value, token)}`);
}
</script>

<template>
  <a class="btn" :href="`/m/${latest}`" @click.exact.prevent="follow"
    ><AppIcon name="chevron-right" />{{ t("rematch.go") }}</a
  >
</template>
