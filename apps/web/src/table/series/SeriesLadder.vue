<script setup lang="ts">
import { RUNGS, type Rung } from "@hvt/rules";
import { RUNG_NAMES, rungRule, rungValue } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import AppIcon from "../../ui/AppIcon.vue";
import type { Mission, SeriesOutcome } from "./outcome.ts";

const { outcome } = defineProps<{ missions: readonly [Mission, Mission]; outcome: SeriesOutcome | null }>();
const takes = (rung: Rung, column: number) => rung === outcome?.rung && column + 1 === outcome.winner;
</script>

<template>
  <section class="panel">
    <table :aria-label="t('series.ladder')">
      <thead>
        <tr>
          <th scope="col" class="caption">{{ t("series.first") }}</th>
          <th v-for="({ name }, column) in missions" :key="column" scope="col">
            <span class="caption">{{ t("series.leg", { leg: column + 1 }) }}</span>{{ " " }}
            <bdi class="clipped" translate="no">{{ name }}</bdi>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="rung in RUNGS" :key="rung" :class="{ decides: rung === outcome?.rung }">
          <th scope="row">
            {{ RUNG_NAMES[rung] }}
            <span v-if="rung === outcome?.rung" class="pill">{{ t("series.decides") }}</span>
            <small v-else class="muted wide-only">{{ rungRule(rung) }}</small>
          </th>
          <td v-for="({ standing }, column) in missions" :key="column" :class="{ takes: takes(rung, column) }">
            <template v-if="standing">
              <AppIcon v-if="takes(rung, column)" name="check" /> {{ rungValue(rung, standing) }}
              <span v-if="takes(rung, column)" class="spoken">{{ t("series.better") }}</span>
            </template>
            <span v-else class="muted">{{ rung === "result" ? t("series.next") : "–" }}</span>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
section {
  padding: 8px 10px;
}
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  font-size: 16px;
  text-align: left;
}
th,
td {
  position: relative;
  padding: 4px 8px;
}
thead th {
  vertical-align: bottom;
}
bdi {
  display: block;
  font: 700 21px var(--display);
  text-align: left;
}
tbody tr {
  border-top: 1px solid var(--panel-line);
}
small,
.pill {
  margin-left: 6px;
  font-size: 13px;
}
small {
  font-weight: 500;
}
.decides {
  background: var(--raised);
}
.pill {
  min-height: 20px;
  background: var(--clear);
  color: var(--ink);
}
.takes {
  color: var(--clear);
  font-weight: 700;
}
@media (width < 900px) {
  section {
    padding-inline: 4px;
  }
  table {
    font-size: 14px;
  }
  th,
  td {
    padding-inline: 4px;
  }
  .pill {
    margin: 0;
    padding-inline: 6px;
  }
}
</style>
