<script setup lang="ts">
import { t } from "@hvt/text/words/reference";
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
  <SitePage :title="entry?.name ?? t('cards')" :width="1352">
    <div class="stack">
      <div class="row top">
        <h1 class="page-title">{{ t("cards.title") }}</h1>
        <RouterLink class="btn small" to="/workshop">{{ t("cards.workshop") }}</RouterLink>
        <RouterLink class="btn small" to="/print">{{ t("cards.print") }}</RouterLink>
      </div>
      <p v-if="id && !entry" class="error" role="alert">{{ t("cards.missing") }}</p>
      <CardBrowser
        tags
        :model-value="id"
        @update:model-value="$router.replace($event ? `/cards/${$event}` : '/cards')"
      />
    </div>
  </SitePage>
</template>

<style scoped>
.top {
  flex-wrap: wrap;
}
h1 {
  flex: auto;
}
@media (width < 480px) {
  h1 {
    flex-basis: 100%;
  }
}
</style>
