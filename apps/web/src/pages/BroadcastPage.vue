<script setup lang="ts">
import { t } from "@hvt/text/words/broadcast";
import { computed } from "vue";
import { useRoute, useRouter } from "vue-router";
import BroadcastFeed from "../broadcast/BroadcastFeed.vue";
import BroadcastScreen from "../broadcast/BroadcastScreen.vue";
import { broadcastPath, casterTicketIn } from "../session/broadcast.ts";
import { useLinks } from "../session/links.ts";
import CopyButton from "../ui/CopyButton.vue";

defineProps<{ id: string }>();
const [route, router] = [useRoute(), useRouter()];
const links = useLinks();
const ticket = computed(() => casterTicketIn(route.hash));

/** A caster's ticket is for one leg, so it is left behind. */
const follow = (next: string) => router.replace({ path: broadcastPath(next), query: route.query });
</script>

<template>
  <BroadcastScreen>
    <BroadcastFeed :id :key="`${id}${ticket}`" :ticket @next="follow" />
    <template #controls>
      <RouterLink class="btn small" :to="`/m/${id}`">{{ t("toTable") }}</RouterLink>
      <CopyButton class="small" :link="links.page(broadcastPath(id, { overlay: true }))">{{ t("obs") }}</CopyButton>
    </template>
  </BroadcastScreen>
</template>
