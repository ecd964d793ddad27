<script setup lang="ts">
import { computed } from "vue";
import CardBrowser from "../reference/CardBrowser.vue";
import { findEntry } from "../reference/catalogue.ts";
import SitePage from "../ui/SitePage.vue";

const { id = "" } = defineProps<{ id?: string }>();
const entry = computed(() => findEntry(id));
</script>

<template>
  <SitePage :title="entry?.name ?? 'Cards'" :width="1352">
    <div class="stack">
      <h1 class="page-title">The cards</h1>
      <p v-if="id && !entry" class="error" role="alert">There is no card at that address. Here are all of them.</p>
      <CardBrowser :model-value="id" @update:model-value="$router.replace($event ? `/cards/${$event}` : '/cards')" />
    </div>
  </SitePage>
</template>
