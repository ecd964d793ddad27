<script setup lang="ts">
import { STANDARD_DECK } from "@hvt/rules";
import MapBackdrop from "./art/MapBackdrop.vue";
import { provideDeck } from "./ui/deck.ts";
import MissingPartsNotice from "./ui/MissingPartsNotice.vue";
import NoticeToast from "./ui/NoticeToast.vue";
import { pageOf } from "./ui/router.ts";

provideDeck(() => STANDARD_DECK);
</script>

<template>
  <MapBackdrop class="scenery" />
  <MissingPartsNotice />
  <!-- Keyed, so that nothing of one match is carried into the next. -->
  <RouterView v-slot="{ Component, route }">
    <component :is="Component" :key="pageOf(route)" />
  </RouterView>
  <NoticeToast />
</template>
