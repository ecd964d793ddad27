<script setup lang="ts">
import { STANDARD_DECK } from "@hvt/rules";
import MapBackdrop from "./art/MapBackdrop.vue";
import { provideDeck } from "./ui/deck.ts";
import NoticeToast from "./ui/NoticeToast.vue";

provideDeck(() => STANDARD_DECK);
</script>

<template>
  <MapBackdrop />
  <!-- Keyed, so that nothing of one match is carried into the next. -->
  <RouterView v-slot="{ Component, route }">
    <component :is="Component" :key="route.meta.key ?? route.path" />
  </RouterView>
  <NoticeToast />
</template>
