<script setup lang="ts">
import type { TournamentStanding } from "@hvt/protocol";
import { t } from "@hvt/text/words/tournaments";
import { computed } from "vue";
import { useEvent } from "./context.ts";
import EntryEmblem from "./EntryEmblem.vue";
import EntryName from "./EntryName.vue";
import { outcomeFor, pairingsOf } from "./facts.ts";
import OutcomeTile from "./OutcomeTile.vue";
import { accuracyText, pointsText } from "./wording.ts";

const FORM_ROUNDS = 5;

const { standing } = defineProps<{ standing: TournamentStanding }>();
const { event, you, open } = useEvent();

const form = computed(() => pairingsOf(event.value, standing.player, FORM_ROUNDS));
const gone = computed(() => {
  if (standing.status !== "in") return standing.status === "left" ? t("status.left") : t("status.dropped");
  return standing.eliminated && !event.value.over ? t("status.out") : "";
});
</script>

<template>
  <tr :class="{ own: standing.player === you?.player, muted: gone }">
    <td class="rank" :class="{ leads: standing.rank <= 3 && standing.points > 0 }">{{ standing.rank }}</td>
    <th scope="row">
      <button class="row" @click="open({ kind: 'player', player: standing.player })">
        <EntryEmblem :entry="standing" />
        <span class="who"
          ><EntryName :entry="standing" /><small v-if="gone" class="caption">{{ gone }}</small></span
        >
      </button>
    </th>
    <td class="wide-only">
      <span class="row form"
        ><OutcomeTile v-for="{ round, pairing } in form" :key="round" :outcome="outcomeFor(pairing, standing.player)"
      /></span>
    </td>
    <td class="points">{{ pointsText(standing.points) }}</td>
    <td :class="standing.aheadBy === 'opponents' ? 'decides' : 'muted'">
      <i v-if="standing.aheadBy === 'opponents'" role="img" :aria-label="t('ties.breaks')">▲</i
      >{{ pointsText(standing.opponentsPoints) }}
    </td>
    <td class="accuracy" :class="standing.aheadBy === 'accuracy' ? 'decides' : 'muted'">
      <i v-if="standing.aheadBy === 'accuracy'" role="img" :aria-label="t('ties.breaks')">▲</i
      >{{ accuracyText(standing.accuracy) }}
    </td>
  </tr>
</template>

<style scoped>
tr {
  border-top: 1px solid var(--panel-line);
}
tr:hover {
  background: var(--table-centre);
}
tr.own {
  background: #0f2a2d;
}
td,
th {
  padding: 0;
  font-variant-numeric: tabular-nums;
  text-align: end;
  white-space: nowrap;
}
button {
  width: 100%;
  min-height: 46px;
  padding-right: 6px;
  font-size: 16px;
  font-weight: 700;
}
.who {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 8px;
  min-width: 0;
}
.rank {
  color: var(--muted);
  font: 700 19px var(--display);
  text-align: center;
}
.leads {
  color: var(--brass);
}
.form {
  gap: 3px;
}
.points {
  font: 700 23px var(--display);
}
.decides {
  color: var(--decision);
  font-weight: 700;
}
i {
  margin-right: 3px;
  font-size: 12px;
  font-style: normal;
}
.accuracy {
  padding-right: 16px;
}
@media (width < 900px) {
  .accuracy {
    padding-right: 10px;
  }
}
</style>
