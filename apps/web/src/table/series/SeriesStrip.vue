<script setup lang="ts">
import { goalOf } from "@hvt/rules";
import { goalText, missionText, sentencesText, withFullStop } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { useMounted } from "@vueuse/core";
import { computed, watch } from "vue";
import { playSound } from "../../device/sound.ts";
import { useSeries } from "../../session/series.ts";
import RichText from "../../ui/RichText.ts";
import { useTable } from "../state/table.ts";
import { useSeriesOutcome } from "./outcome.ts";

const { atResult } = defineProps<{ atResult: boolean }>();
const table = useTable();
const series = useSeries();
const { position, decision, me, props } = table;
const { leg, outcome, isBetweenLegs } = useSeriesOutcome(table);

const SOUNDS = { won: "crit", lost: "kia", drawn: "good", decided: "good" } as const;

const aim = computed(() => {
  // While the last roll plays out, the words that it answers stay up.
  const goal = goalOf(position.value) ?? goalOf(decision.value);
  return goal ? goalText(goal, me.value ?? "spectator") : "";
});
const news = computed(() => {
  if (!atResult) return aim.value && sentencesText([t("series.leg", { leg: 2 }), aim.value].map(withFullStop));
  return isBetweenLegs.value ? t("series.between") : outcome.value?.verdict;
});
// A live region speaks only what is put in it once it is on the page.
const mounted = useMounted();

watch(
  () => atResult && outcome.value?.kind,
  (kind) => kind && !props.jump && playSound(SOUNDS[kind]),
);
</script>

<template>
  <template v-if="leg">
    <aside v-if="!atResult" :class="{ second: leg === 2 }" :aria-label="t('series')">
      <b class="leg"
        >{{ series?.rated ? `${t("series.rated")} · ` : ""
        }}<RichText :parts="t.rich('series.legOf', { leg })"
          ><template #of="{ text }"
            ><span :class="{ 'wide-only': leg === 2 }">{{ text }}</span></template
          ></RichText
        ></b
      >
      <strong v-if="aim" data-testid="goal">{{ aim }}</strong>
      <span class="first muted">{{
        position.firstLeg ? t("series.firstLeg", { mission: missionText(position.firstLeg) }) : t("series.swap")
      }}</span>
    </aside>
    <p class="spoken" role="status">{{ mounted ? news : "" }}</p>
  </template>
</template>

<style scoped>
aside {
  display: flex;
  align-items: center;
  gap: 0 14px;
  min-height: 26px;
  padding: 0 var(--edge);
  border-bottom: 1px solid var(--panel-line);
  background: var(--panel);
}
.leg {
  flex: none;
  color: var(--brass);
  font: 700 16px/1 var(--display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
strong {
  font-size: 16px;
}
.second .first {
  margin-left: auto;
}
@media (width < 900px) {
  aside {
    gap: 0 8px;
    min-height: 20px;
    font-size: 12px;
    line-height: 1.15;
  }
  .leg,
  strong {
    font-size: 13px;
  }
}
@media (width < 640px) {
  .second {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    padding-block: 2px;
  }
  .second .first {
    grid-column: 1 / -1;
    margin: 0;
  }
}
</style>
