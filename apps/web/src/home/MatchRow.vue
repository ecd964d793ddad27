<script setup lang="ts">
import { t } from "@hvt/text/words/home";
import { computed } from "vue";
import { occasionLink } from "../session/occasion.ts";
import { playInTab } from "../session/seats.ts";
import { seriesPath } from "../session/series.ts";
import type { Fetched } from "../session/unfinished.ts";
import { lazyPart } from "../ui/lazy.ts";
import SideAvatar from "../ui/SideAvatar.vue";
import { summaryOf } from "./summary.ts";

const RunTitle = lazyPart(() => import("../gauntlets/RunTitle.vue"));
const { fetched, seat } = defineProps<{ fetched: Fetched; seat: number }>();
const row = computed(() => summaryOf(fetched, seat));
const path = computed(() =>
  fetched.series && row.value.action === "replay" ? seriesPath(fetched.series.id) : `/m/${fetched.held.id}`,
);
</script>

<template>
  <li class="panel row">
    <SideAvatar class="avatar" :side="row.side" />
    <p>
      <b
        ><RunTitle v-if="fetched.partOf && fetched.partOf.kind !== 'tournament'" :id="fetched.partOf.id">{{
          row.title
        }}</RunTitle
        ><template v-else>{{ row.title }}</template></b
      ><span class="muted"
        >{{ row.note
        }}<template v-if="fetched.partOf">
          ·
          <RouterLink :to="occasionLink(fetched.partOf).path">{{
            occasionLink(fetched.partOf).name
          }}</RouterLink></template
        ></span
      >
    </p>
    <span v-if="row.badge" class="pill" :class="{ go: row.waitsForYou, won: row.badge === 'won' }">{{
      t(`badge.${row.badge}`)
    }}</span>
    <RouterLink class="btn small" :to="path" @click="playInTab(fetched.held.id, seat)">{{
      t(`action.${row.action}`)
    }}</RouterLink>
  </li>
</template>

<style scoped>
li {
  gap: 10px;
  padding: 8px 12px 10px;
}
p {
  display: grid;
  flex: 1;
  min-width: 0;
  font-size: 13px;
}
p b {
  display: -webkit-box;
  overflow: hidden;
  font: 700 21px/1.2 var(--display);
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
p a {
  display: inline-block;
  min-height: 24px;
}
.won {
  background: var(--clear);
  color: var(--ink);
}
@media (width < 360px) {
  li {
    gap: 6px;
  }
  .avatar {
    display: none;
  }
}
</style>
