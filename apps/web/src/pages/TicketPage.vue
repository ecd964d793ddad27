<script setup lang="ts">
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
  await takeLinkedSeat(id, route.hash);
  await router.replace(`/m/${id}`);
}
</script>

<template>
  <SitePage title="Continue here" :width="480">
    <section class="panel stack">
      <h1 class="page-title">Continue your match here?</h1>
      <p>This device will play your seat. Any other that has it keeps it too.</p>
      <button class="btn go" @click="task.run(redeem)">Continue here</button>
      <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
      <template v-if="hasSeat">
        <p class="muted">This device has a seat in that match already.</p>
        <RouterLink class="btn" :to="`/m/${id}`" replace>Return to your seat</RouterLink>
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
