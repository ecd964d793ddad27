<script setup lang="ts">
import { t } from "@hvt/text/words/tournaments";
import { computed, ref } from "vue";
import { useEvent } from "./context.ts";
import { isNamed } from "./facts.ts";
import { usePages } from "./pages.ts";
import PageTurner from "./PageTurner.vue";
import PairingRow from "./PairingRow.vue";
import { roundName } from "./wording.ts";

const PAGE = 16;

const { search } = defineProps<{ search: string }>();
const { event, nameOf } = useEvent();

/** An earlier round that the viewer has turned to. Otherwise the list keeps up with the latest. */
const earlier = ref<number | null>(null);
const round = computed({
  get: () => earlier.value ?? event.value.rounds.length,
  set: (wanted) => (earlier.value = wanted < event.value.rounds.length ? wanted : null),
});
const tables = computed(() => event.value.rounds[round.value - 1] ?? []);
const playing = computed(() => tables.value.filter(({ result }) => result === "playing"));
const onlyPlaying = ref(false);
const canNarrow = computed(() => tables.value.length > PAGE && playing.value.length > 0);

const pages = usePages(
  () =>
    (canNarrow.value && onlyPlaying.value ? playing : tables).value.filter(({ players }) =>
      players.some((player) => isNamed({ name: nameOf(player) }, search)),
    ),
  PAGE,
  () => [search, round.value, onlyPlaying.value].join(),
);
</script>

<template>
  <section class="panel" aria-labelledby="tables">
    <header class="row">
      <h2 id="tables" class="heading">{{ t("tables.title") }}</h2>
      <label v-if="canNarrow" class="check"
        ><input v-model="onlyPlaying" type="checkbox" />{{ t("tables.onlyPlaying", { count: playing.length }) }}</label
      >
      <select v-model="round" class="field" :aria-label="t('tables.round')">
        <option v-for="each in event.rounds.length" :key="each" :value="each">{{ roundName(event, each) }}</option>
      </select>
    </header>
    <ol>
      <PairingRow v-for="pairing in pages.rows" :key="pairing.table" :pairing :round />
    </ol>
    <p v-if="pages.total === 0" class="muted">{{ t("tables.notFound") }}</p>
    <PageTurner v-model="pages.page" :size="pages.size" :total="pages.total" what="tables" />
  </section>
</template>

<style scoped>
section {
  overflow: clip;
}
header {
  flex-wrap: wrap;
  gap: 0 16px;
  padding: 6px 8px 6px 16px;
}
h2 {
  flex: 1;
}
select {
  width: auto;
  height: 44px;
  padding-inline: 10px;
  border-color: var(--line);
  font-size: 16px;
  font-weight: 700;
}
p {
  padding: 4px 16px 16px;
}
</style>
