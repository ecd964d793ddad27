<script setup lang="ts">
import type { MatchView } from "@hvt/protocol";
import { inConfrontation } from "@hvt/rules";
import { t } from "@hvt/text/words/broadcast";
import { useTimeoutFn } from "@vueuse/core";
import { computed, reactive, watch } from "vue";
import TableBackdrop from "../art/TableBackdrop.vue";
import type { FoldedMatch } from "../session/record.ts";
import { provideSeries } from "../session/series.ts";
import ConfrontationScene from "../table/confrontation/ConfrontationScene.vue";
import GauntletScene from "../table/gauntlet/GauntletScene.vue";
import LogLine from "../table/parts/LogLine.vue";
import TurnBar from "../table/parts/TurnBar.vue";
import { provideSelection } from "../table/state/selection.ts";
import { provideTable } from "../table/state/table.ts";
import DieTray from "../table/team/DieTray.vue";
import OperatorFigure from "../table/team/OperatorFigure.vue";
import OperatorStation from "../table/team/OperatorStation.vue";
import { stageText } from "../ui/wording.ts";
import CasterDesk from "./CasterDesk.vue";
import { useChanceHistory } from "./chances.ts";
import { useOverlay } from "./overlay.ts";
import ResultScene from "./ResultScene.vue";
import ScoreBoard from "./ScoreBoard.vue";
import SetupScene from "./SetupScene.vue";
import SwingChart from "./SwingChart.vue";

const { view, match, casting } = defineProps<{
  id: string;
  view: MatchView;
  /** With the HVT player's cards, if `casting`. */
  match: FoldedMatch;
  arrived: number;
  casting: boolean;
  occasion?: string;
  trouble: string;
}>();
const emit = defineEmits<{ ended: [] }>();

/** How long a result stays up before the view may move on. */
const RESULT_MS = 6000;

const overlay = useOverlay();
// Nothing here judges a decision after the fact, so the series needs no legs.
provideSeries(computed(() => view.series && { ...view.series, over: false, legs: [], seat: null }));
// The link ends with the match, while its last roll has yet to be seen.
const open = computed((was?: boolean) => (match.position.phase.kind === "over" ? was === true : casting));
const table = provideTable(reactive({ match: computed(() => match), viewer: "spectator" as const, open }));
provideSelection(table);
const { position, playing, shown, lines } = table;
const points = useChanceHistory(
  () => match,
  () => shown.value,
);

const hasEnded = computed(() => position.value.phase.kind === "over" && !playing.value);
const { start } = useTimeoutFn(() => emit("ended"), RESULT_MS, { immediate: false });
watch(hasEnded, (now) => now && start(), { immediate: true });
</script>

<template>
  <div class="stage" :class="{ clear: overlay }" :data-step="shown" :data-settled="!playing">
    <TableBackdrop v-if="position.scenario && !overlay" :scenario="position.scenario" />
    <h1 class="spoken">{{ stageText(position) }}</h1>
    <ScoreBoard :id :view :arrived :occasion :trouble :has-ended :odds="points.at(-1)" />
    <template v-if="overlay !== 'score'">
      <ResultScene v-if="hasEnded" class="upper" :series="view.series" />
      <SetupScene v-else-if="position.gauntlet.length === 0" class="upper" />
      <ConfrontationScene v-else-if="inConfrontation(position)" class="upper" />
      <GauntletScene v-else class="upper" />
      <TurnBar v-if="!hasEnded" />
      <section class="lower" :aria-label="t('team')">
        <SwingChart class="side" :points />
        <ul v-if="hasEnded || position.gauntlet.length === 0" class="team">
          <li v-for="member in position.team" :key="member.id" class="resting"><OperatorFigure :member /></li>
        </ul>
        <ul v-else class="team">
          <OperatorStation v-for="member in position.team" :key="member.id" :member />
        </ul>
        <div class="side latest panel">
          <DieTray v-if="table.rolls.value.length || table.rolling.value" class="die" />
          <ol :aria-label="t('latest')">
            <li v-for="(line, index) in lines.slice(open ? -2 : -3)" :key="index"><LogLine :line /></li>
          </ol>
        </div>
      </section>
      <CasterDesk v-if="open && !hasEnded" />
    </template>
  </div>
</template>

<style scoped>
.stage {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.upper {
  background: linear-gradient(#3a141866, #2a1a2033);
}
/* Words must be legible over whatever the stream puts behind them. */
.clear .upper {
  background: #1a1215d9;
}
.clear .team :deep(.name) {
  padding: 3px 8px;
  border-radius: 5px;
  background: var(--panel);
}
.lower {
  display: flex;
  gap: 18px;
  padding: 10px var(--edge) 16px;
}
.team {
  display: flex;
  gap: 12px;
}
.resting {
  display: grid;
  min-height: 160px;
}
.latest {
  display: flex;
  flex-direction: column;
  justify-content: end;
  gap: 14px;
  overflow: hidden;
  padding: 16px 14px 6px;
}
.die {
  flex: none;
  width: 110px;
  margin: auto;
}
.latest li {
  padding: 8px 0;
  border-top: 1px solid var(--panel-line);
}
.latest .line {
  font-size: 16px;
  line-height: 19px;
}
@media (width >= 900px) {
  .upper {
    flex: 1 1 0;
    container-type: size;
  }
  .upper :deep(.rail::before) {
    margin-inline: -30px;
  }
  .upper :deep(li:first-child .rail::before) {
    margin-left: 0;
  }
  .lower {
    flex: 1.2 1 0;
    min-height: 0;
  }
  .team {
    flex: 1;
    justify-content: center;
    min-width: 0;
  }
  .team > li {
    flex: 0 1 320px;
  }
  .side {
    flex: 0 0 320px;
    min-width: 0;
  }
  .latest {
    flex-basis: 250px;
  }
}
@media (width < 900px) {
  .lower,
  .team {
    flex-direction: column;
    gap: 6px;
  }
  .team {
    order: -1;
  }
  .team:has(.resting) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(104px, 1fr));
  }
}
</style>
