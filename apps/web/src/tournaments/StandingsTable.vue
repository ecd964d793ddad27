<script setup lang="ts">
import { t } from "@hvt/text/words/tournaments";
import { computed } from "vue";
import RichText from "../ui/RichText.ts";
import { useEvent } from "./context.ts";
import { isNamed } from "./facts.ts";
import { usePages } from "./pages.ts";
import PageTurner from "./PageTurner.vue";
import StandingRow from "./StandingRow.vue";
import TieBreaks from "./TieBreaks.vue";

const { search } = defineProps<{ search: string }>();
const { event, you } = useEvent();

const pages = usePages(
  () => event.value.standings.filter((standing) => isNamed(standing, search)),
  24,
  () => search,
);
/** The viewer's own row stays in sight on every page. */
const rows = computed(() => {
  const shown = new Set(pages.rows.map(({ player }) => player));
  return event.value.standings.filter(({ player }) => shown.has(player) || (!search && player === you.value?.player));
});
</script>

<template>
  <section class="panel" aria-labelledby="standings">
    <header class="row">
      <h2 id="standings" class="heading">{{ event.over ? t("standings.final") : t("standings.title") }}</h2>
      <p v-if="event.assessing" class="muted">{{ t("standings.assessing") }}</p>
    </header>
    <table aria-labelledby="standings">
      <thead class="caption">
        <tr>
          <th class="rank" scope="col">
            <span aria-hidden="true">#</span><span class="spoken">{{ t("column.place") }}</span>
          </th>
          <th class="who" scope="col">{{ t("column.player") }}</th>
          <th class="form wide-only" scope="col">{{ t("column.form") }}</th>
          <th class="points" scope="col">
            <abbr :title="t('column.points')">{{ t("column.points.short") }}</abbr>
          </th>
          <th class="opponents" scope="col">
            <abbr :title="t('column.opponents')">{{ t("column.opponents.short") }}</abbr>
          </th>
          <th class="accuracy" scope="col">
            <abbr :title="t('column.accuracy')">{{ t("column.accuracy.short") }}</abbr>
          </th>
        </tr>
      </thead>
      <tbody>
        <StandingRow v-for="standing in rows" :key="standing.player" :standing />
      </tbody>
    </table>
    <p v-if="rows.length === 0" class="muted none">{{ t("hall.notFound") }}</p>
    <PageTurner v-model="pages.page" :size="pages.size" :total="pages.total" what="places" />
    <details>
      <summary>{{ t("ties.title") }}</summary>
      <TieBreaks />
      <p class="muted key">
        <RichText :parts="t.rich('ties.key')" />
      </p>
    </details>
  </section>
</template>

<style scoped>
header {
  justify-content: space-between;
  min-height: 56px;
  padding: 6px 16px;
}
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}
th {
  position: relative;
  padding: 0 0 8px;
  text-align: end;
}
abbr {
  text-decoration: none;
}
.rank {
  width: 46px;
  text-align: center;
}
.who,
.form {
  text-align: start;
}
.form {
  width: 124px;
}
.points {
  width: 42px;
}
.opponents {
  width: 62px;
}
.accuracy {
  width: 88px;
  padding-right: 16px;
}
.none,
details {
  padding: 0 16px;
  border-top: 1px solid var(--panel-line);
}
.none,
summary {
  padding-block: 13px;
}
summary {
  font-weight: 700;
  cursor: pointer;
}
.key {
  padding-block: 8px 14px;
}
.key b {
  color: var(--decision);
}
@media (width < 900px) {
  .rank {
    width: 38px;
  }
  .opponents {
    width: 52px;
  }
  .accuracy {
    width: 74px;
    padding-right: 10px;
  }
}
</style>
