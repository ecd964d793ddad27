<script setup lang="ts">
import { sameJson, type DeckFile } from "@hvt/rules";
import { t as deckPage } from "@hvt/text/words/deckPage";
import { t } from "@hvt/text/words/workshop";
import { watch } from "vue";
import { useLoad } from "../session/load.ts";
import { api } from "../session/server.ts";
import LoadTrouble from "../ui/LoadTrouble.vue";
import RichText from "../ui/RichText.ts";
import { router } from "../ui/router.ts";
import { useBench } from "./bench.ts";

const { id } = defineProps<{ id: string }>();
const bench = useBench();
const loading = useLoad(() => api.deck(id));

const dismiss = () => router.replace({ query: {} });

function accept(file: DeckFile): void {
  bench.open(file);
  void dismiss();
}

// It asks first only where there is work to lose.
watch(
  () => loading.value,
  (file) => {
    if (file && (bench.differences.length === 0 || sameJson(file, bench.file))) accept(file);
  },
);
</script>

<template>
  <section class="panel row" role="status">
    <template v-if="loading.value">
      <p>
        <RichText :parts="t.rich('offer', { offered: loading.value.name, open: bench.file.name })" />
      </p>
      <button class="btn small teal" @click="accept(loading.value)">{{ t("offer.accept") }}</button>
    </template>
    <p v-else-if="loading.refusal" class="error">{{ loading.refusal }}</p>
    <LoadTrouble v-else-if="loading.trouble">{{ deckPage("trouble") }}</LoadTrouble>
    <p v-else class="muted">{{ deckPage("opening") }}</p>
    <button class="btn small" @click="dismiss">{{ t("offer.decline") }}</button>
  </section>
</template>

<style scoped>
section {
  flex-wrap: wrap;
  padding: 12px 16px 14px;
  border-color: var(--decision);
}
p {
  flex: 1 1 280px;
  font-size: 16px;
}
</style>
