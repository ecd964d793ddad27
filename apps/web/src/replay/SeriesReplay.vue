<script setup lang="ts">
import type { SeriesAnswer } from "@hvt/protocol";
import { t } from "@hvt/text/words/replay";
import { computed } from "vue";
import { useLinks } from "../session/links.ts";
import { foldMatch } from "../session/record.ts";
import { pledgeOf, type HeldSeat } from "../session/seats.ts";
import { provideSeries, seriesPath } from "../session/series.ts";
import AppIcon from "../ui/AppIcon.vue";
import { usePageTitle } from "../ui/title.ts";
import { matchTitle } from "../ui/wording.ts";
import ReplayTable from "./ReplayTable.vue";

const { id, answer, held, wanted } = defineProps<{
  id: string;
  /** Of a series that is over. */
  answer: SeriesAnswer;
  held: HeldSeat | null;
  /** The leg to show, if not the last. */
  wanted?: number;
}>();
const links = useLinks();

const legs = answer.records.map(foldMatch);
const leg = wanted === 1 || legs.length === 1 ? 1 : 2;
const [match, matchId = id] = [legs[leg - 1], answer.legs[leg - 1]];
provideSeries(computed(() => ({ id, leg, over: true, legs, seat: held?.seat ?? null })));
usePageTitle(() => (match ? t("series.of", { title: matchTitle(match.record) }) : ""));
</script>

<template>
  <ReplayTable
    v-if="match"
    :match
    :file-name="`hvt-${id.slice(0, 8)}`"
    :link="links.page(seriesPath(id, leg))"
    :pledge="pledgeOf(matchId, held?.token)"
  >
    <template #notice><slot /></template>
    <template v-if="held" #result>
      <RouterLink class="btn" :to="`/m/${answer.legs.at(-1)}`"
        ><AppIcon name="chevron-right" />{{ t("series.toTable") }}</RouterLink
      >
    </template>
  </ReplayTable>
</template>
