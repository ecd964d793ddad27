<script setup lang="ts">
import { t } from "@hvt/text/words/entry";
import { useRoute, useRouter } from "vue-router";
import { takeLinkedSeat } from "../session/seat-links.ts";
import { heldMatch, playableSeats } from "../session/seats.ts";
import SitePage from "../ui/SitePage.vue";
import { useTask } from "../ui/task.ts";

const { id } = defineProps<{ id: string }>();
const [route, router] = [useRoute(), useRouter()];
const task = useTask();
const hasSeat = playableSeats(heldMatch(id)).length > 0;

async function redeem(): Promise<void> {
  await router.replace(`/m/${await takeLinkedSeat(id, route.hash)}`);
}
</script>

<template>
  <SitePage :title="t('ticket.continue')" :width="480">
    <section class="panel stack">
      <h1 class="page-title">{{ t("ticket.ask") }}</h1>
      <p>{{ t("ticket.text") }}</p>
      <button class="btn go" @click="task.run(redeem)">{{ t("ticket.continue") }}</button>
      <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
      <template v-if="hasSeat">
        <p class="muted">{{ t("ticket.seated") }}</p>
        <RouterLink class="btn" :to="`/m/${id}`" replace>{{ t("join.return") }}</RouterLink>
      </template>
    </section>
  </SitePage>
</template>

<style scoped>
section {
  gap: 16px;
  padding: 24px;
  font-size: 17px;
}
</style>
