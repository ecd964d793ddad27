<script setup lang="ts">
import { computed } from "vue";
import CardBrowser from "../reference/CardBrowser.vue";
import { findEntry } from "../reference/catalogue.ts";
import { useDeck } from "../ui/deck.ts";
import SitePage from "../ui/SitePage.vue";

const { id = "" } = defineProps<{ id?: string }>();
const deck = useDeck();
const entry = computed(() => findEntry(deck.value, id));
</script>

<template>
  <SitePage :title="entry?.name ?? 'Cards'" :width="1352">
    <div class="stack">
      <h1 class="page-title">The cards</h1>
      <p v-if="id && !entry" class="error" role="alert">There is no card at that address. Here are all of them.</p>
      <CardBrowser
        tags
        :model-value="id"
        @update:model-value="$router.replace($event ? `/cards/${$event}` : '/cards')"
      />
    </div>
  </SitePage>
</template>
