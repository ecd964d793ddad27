<script setup lang="ts">
import { useRoute, useRouter } from "vue-router";
import { holdSeat } from "../session/seats.ts";
import { api } from "../session/server.ts";
import SitePage from "../ui/SitePage.vue";
import { useTask } from "../ui/task.ts";

const { id } = defineProps<{ id: string }>();
const [route, router] = [useRoute(), useRouter()];
const task = useTask();

async function redeem(): Promise<void> {
  holdSeat(id, await api.redeem(id, route.hash.slice(1)), null);
  await router.replace(`/m/${id}`);
}
</script>

<template>
  <SitePage title="Continue here" :width="480">
    <section class="panel stack">
      <h1 class="page-title">Continue your match here?</h1>
      <p>This device will play your seat. The other one keeps it too.</p>
      <button class="btn go" @click="task.run(redeem)">Continue here</button>
      <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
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
