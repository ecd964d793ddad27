<script setup lang="ts">
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/replay";
import { computed } from "vue";
import { openLeg, useSeries } from "../session/series.ts";
import { gradeName } from "../table/result/grades.ts";
import CopyButton from "../ui/CopyButton.vue";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import { SIDE_NAMES } from "../ui/wording.ts";
import type { LookBack } from "./look-back.ts";
import ReplayControls from "./ReplayControls.vue";
import TimelineMarks from "./TimelineMarks.vue";
import TrialNote from "./TrialNote.vue";

const { lookBack } = defineProps<{
  lookBack: LookBack;
  /** The table is still playing a step out. */
  busy: boolean;
  /** More steps may come. */
  running?: boolean;
  /** The address that a link to a step is made from. */
  link?: string | null;
}>();

const legs = computed(() => ([1, 2] as const).map((leg) => [leg, t("bar.leg", { leg })] as const));
const series = useSeries();

const views = computed(
  () =>
    [
      ["operators", SIDE_NAMES.operators],
      ...(lookBack.record.mode === "duel" ? [["hvt", SIDE_NAMES.hvt] as const] : []),
      ["all", t("bar.all")],
    ] as const,
);
const view = computed({ get: () => lookBack.view, set: (whose) => lookBack.viewAs(whose) });
const mark = computed(() => {
  const decision = lookBack.decisions?.find(({ step }) => step === lookBack.at);
  return decision && gradeName(decision.grade);
});
</script>

<template>
  <TrialNote v-if="lookBack.trial.question" :trial="lookBack.trial" :question="lookBack.trial.question" />
  <ReplayControls
    v-else-if="lookBack.at !== null"
    :at="lookBack.at"
    :first="lookBack.first"
    :length="lookBack.length"
    :busy
    :mark
    @seek="lookBack.seek"
  >
    <template v-if="lookBack.decisions" #marks="{ go }">
      <TimelineMarks :decisions="lookBack.decisions" :first="lookBack.first" :length="lookBack.length" @seek="go" />
    </template>
    <SegmentedChoice v-if="!running" v-model="view" :label="t('bar.view')" hide-label :choices="views" />
    <SegmentedChoice
      v-if="series?.legs.length === 2"
      :model-value="series.leg"
      :label="t('bar.whichLeg')"
      hide-label
      :choices="legs"
      @update:model-value="openLeg(series, $event)"
    />
    <CopyButton v-if="link" class="small" :link="`${link}?step=${lookBack.at}`" :aria-label="t('bar.link')"
      ><span class="wide-only">{{ t("bar.link") }}</span></CopyButton
    >
    <button class="btn small" @click="lookBack.seek(null)">
      {{ running ? t("bar.live") : lookBack.over ? t("bar.result") : common("close") }}
    </button>
  </ReplayControls>
</template>
