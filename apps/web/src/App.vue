<script setup lang="ts">
import { STANDARD_DECK } from "@hvt/rules";
import MapBackdrop from "./art/MapBackdrop.vue";
import { attending } from "./session/attending.ts";
import { provideDeck } from "./ui/deck-faces.ts";
import { lazyPart } from "./ui/lazy.ts";
import MissingPartsNotice from "./ui/MissingPartsNotice.vue";
import NoticeToast from "./ui/NoticeToast.vue";
import { pageOf } from "./ui/router.ts";

provideDeck(() => STANDARD_DECK);
const TableCall = lazyPart(() => import("./tournaments/TableCall.vue"));
</script>

<template>
  <MapBackdrop class="scenery" />
  <MissingPartsNotice />
  <!-- Keyed, so that nothing of one match is carried into the next. -->
  <RouterView v-slot="{ Component, route }">
    <component :is="Component" :key="pageOf(route)" />
  </RouterView>
  <TableCall v-if="attending" :id="attending.id" :key="attending.id" />
  <NoticeToast />
</template>
