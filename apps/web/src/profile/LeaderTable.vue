<script setup lang="ts">
import type { Leader, Leaderboard } from "@hvt/protocol";
import { shownName } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/profile";
import { computed } from "vue";
import Bot from "~icons/lucide/bot";
import PlayerEmblem from "./PlayerEmblem.vue";

/** The first few places are drawn larger. */
const PODIUM = 3;

const { board, you } = defineProps<{ board: Leaderboard; you: Leader | null }>();

const rows = computed(() => {
  const isBelow = you && !board.leaders.some(({ handle }) => handle === you.handle);
  return [...board.leaders, ...(isBelow ? [you] : []), ...board.bots].sort((one, other) => other.rating - one.rating);
});
</script>

<template>
  <table>
    <thead>
      <tr class="caption">
        <th scope="col" class="place">{{ t("board.place") }}</th>
        <th scope="col">{{ t("player") }}</th>
        <th scope="col" class="number count">{{ t("board.series") }}</th>
        <th scope="col" class="number">{{ t("rating") }}</th>
      </tr>
    </thead>
    <tbody>
      <template v-for="row in rows" :key="'handle' in row ? row.handle : row.name">
        <tr v-if="'handle' in row" :class="{ podium: row.place <= PODIUM, you: row.handle === you?.handle }">
          <td class="place">{{ row.place }}</td>
          <th scope="row">
            <RouterLink class="row" :to="`/@${row.handle}`"
              ><PlayerEmblem class="face" :seed="row.handle" /><span class="clipped" translate="no"
                >@{{ row.handle }}</span
              ><span v-if="row.handle === you?.handle" class="pill">{{ common("you") }}</span></RouterLink
            >
          </th>
          <td class="number count muted series">{{ row.ratedSeries }}</td>
          <td class="number rating">{{ row.rating }}</td>
        </tr>
        <tr v-else class="landmark">
          <td class="place"><Bot role="img" :aria-label="t('board.landmark')" /></td>
          <th scope="row">{{ shownName(row.name) }}</th>
          <td class="count" />
          <td class="number">{{ row.rating }}</td>
        </tr>
      </template>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}
th,
td {
  padding: 4px 8px;
  text-align: left;
}
tbody tr {
  border-top: 1px solid var(--panel-line);
  font: 700 21px var(--display);
}
.place {
  width: 54px;
  text-align: center;
}
.number {
  width: clamp(60px, 14vw, 90px);
  text-align: right;
}
thead .number:last-child {
  width: 90px;
}
a {
  gap: 10px;
  min-height: 44px;
  color: inherit;
  text-decoration: none;
}
a:hover .clipped {
  text-decoration: underline;
}
.face {
  width: 32px;
  height: 36px;
}
.series {
  font: 500 14px var(--body);
}
.rating,
.podium .place {
  color: var(--brass);
}
tbody .podium {
  font-size: clamp(21px, 5vw, 28px);
}
.podium .face {
  width: 42px;
  height: 50px;
  border: 2px solid var(--paper);
}
.you {
  background: #0d3537;
}
.pill {
  background: var(--operators);
  color: var(--ink);
}
tbody .landmark {
  background: #1a2748;
  color: var(--decision);
  font-size: 17px;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
svg {
  vertical-align: -0.15em;
}
/* A phone has room for a handle or for all that stands beside it. */
@media (width < 480px) {
  .count,
  .you .face {
    display: none;
  }
  thead .number:last-child {
    width: 76px;
  }
  .place + th {
    padding-inline: 4px 0;
  }
}
</style>
