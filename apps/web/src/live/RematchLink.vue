<script setup lang="ts">
import { computedAsync } from "@vueuse/core";
import { latestRematch } from "../session/rematch.ts";
import AppIcon from "../ui/AppIcon.vue";

const { next, token } = defineProps<{ next: string; token?: string }>();
const latest = computedAsync(() => latestRematch(next, token), next);
</script>

<template>
  <RouterLink class="btn" :to="`/m/${latest}`"><AppIcon name="chevron-right" />Go to the rematch</RouterLink>
</template>
