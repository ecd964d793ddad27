<script setup lang="ts">
import { readPuzzleCode } from "@hvt/solver/puzzles";
import { t } from "@hvt/text/words/puzzles";
import { computed, ref, watch } from "vue";
import { useRouter } from "vue-router";
import PuzzleTable from "../puzzles/PuzzleTable.vue";
import { useSupply } from "../puzzles/supply.ts";
import SolverStatus from "../solver/SolverStatus.vue";
import DeadEnd from "../ui/DeadEnd.vue";
import SitePage from "../ui/SitePage.vue";

const { code = "" } = defineProps<{ code?: string }>();
const router = useRouter();
const supply = useSupply();

/** A code that reads well, but holds a position in which no move is wrong. */
const unsound = ref("");
const view = computed(() => (code === unsound.value ? null : readPuzzleCode(code)));
const isSeeking = ref(false);

async function openNext(): Promise<void> {
  if (isSeeking.value) return;
  const from = code;
  isSeeking.value = true;
  const next = await supply.next();
  // Back may have been pressed meanwhile. An address that held no puzzle is left out of the history.
  if (code === from) await router.push({ path: `/puzzles/${next}`, replace: !view.value });
  isSeeking.value = false;
}

watch(
  () => code,
  () => {
    isSeeking.value = false;
    if (code) return;
    const unfinished = supply.unfinished();
    void (unfinished ? router.replace(`/puzzles/${unfinished}`) : openNext());
  },
  { immediate: true },
);
</script>

<template>
  <PuzzleTable v-if="view" :key="code" :code :view :supply :is-seeking @next="openNext" @unsound="unsound = code" />
  <DeadEnd v-else-if="code" :title="t('damaged')" :reason="t('damaged.reason')">
    <button class="btn go" :aria-busy="isSeeking" @click="openNext">{{ t("fresh") }}</button>
  </DeadEnd>
  <SitePage v-else :title="t('puzzles')" :width="520">
    <section class="panel stack">
      <h1 class="heading">{{ t("puzzles") }}</h1>
      <p role="status">
        <SolverStatus>{{ t("finding") }}</SolverStatus>
      </p>
    </section>
  </SitePage>
</template>

<style scoped>
section {
  padding: 24px;
  font-size: 17px;
}
</style>
