<script setup lang="ts">
import { t } from "@hvt/text/words/tournaments";
import { computed } from "vue";
import { useEvent } from "./context.ts";
import EntryEmblem from "./EntryEmblem.vue";
import EntryName from "./EntryName.vue";
import { isNamed } from "./facts.ts";
import { usePages } from "./pages.ts";
import PageTurner from "./PageTurner.vue";

const { search } = defineProps<{ search: string }>();
const { event, isOrganiser, open } = useEvent();

const count = computed(() => event.value.entries.filter(({ status }) => status === "in").length);
// The newest come first, so that everyone in the room sees their own name arrive.
const pages = usePages(
  () =>
    event.value.entries
      .filter((entry) => (isOrganiser.value || entry.status === "in") && isNamed(entry, search))
      .reverse(),
  30,
  () => search,
);
</script>

<template>
  <section class="panel stack" aria-labelledby="checked-in">
    <h2 id="checked-in" class="heading">
      {{ t("hall.checkedIn") }} <span class="count">{{ count }}</span>
    </h2>
    <ul v-if="pages.total > 0">
      <li v-for="entry in pages.rows" :key="entry.player" class="moves">
        <button
          class="row"
          :class="{ gone: entry.status !== 'in' }"
          @click="open({ kind: 'player', player: entry.player })"
        >
          <EntryEmblem :entry /><EntryName :entry />
          <small v-if="entry.status !== 'in'" class="caption">{{ t(`status.${entry.status}`) }}</small>
        </button>
      </li>
    </ul>
    <p v-else class="muted">
      {{ search ? t("hall.notFound") : t("hall.nobody") }}
    </p>
    <PageTurner v-model="pages.page" :size="pages.size" :total="pages.total" what="players" />
  </section>
</template>

<style scoped>
section {
  padding: 16px;
}
.count {
  margin-left: 6px;
  color: var(--brass);
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(46%, 190px), 1fr));
  gap: 8px;
}
li {
  animation: fade-in 400ms;
}
button {
  --face: 38px;
  width: 100%;
  padding: 5px 8px 5px 5px;
  border: 1px solid var(--line);
  border-radius: 9px;
  background: var(--raised);
  font-size: 16px;
  font-weight: 700;
}
button:hover {
  border-color: var(--control-line);
}
.gone {
  border-style: dashed;
  background: none;
  color: var(--muted);
}
</style>
