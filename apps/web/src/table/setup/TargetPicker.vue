<script setup lang="ts">
import type { TargetId } from "@hvt/rules";
import { t as cards } from "@hvt/text/words/cards";
import { t } from "@hvt/text/words/table";
import { computed, inject, ref } from "vue";
import { ZOOMED } from "../../cards/zoom.ts";
import { preferences } from "../../device/preferences.ts";
import { useEstimated } from "../../solver/solver.ts";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import RulesInForce from "../../ui/RulesInForce.vue";
import { SPENT_NUMBERS_ID } from "../help/terms.ts";
import ActionDock from "../parts/ActionDock.vue";
import MoveButton from "../parts/MoveButton.vue";
import TurnBar from "../parts/TurnBar.vue";
import { useTable } from "../state/table.ts";
import MissionBrief from "./MissionBrief.vue";
import ShortlistCards from "./ShortlistCards.vue";
import SuggestedTargets from "./SuggestedTargets.vue";
import { targetFacts } from "./target-facts.ts";
import TargetList from "./TargetList.vue";
import TargetSheet from "./TargetSheet.vue";
import TeamReport from "./TeamReport.vue";

const deck = useDeck();
const { position, send, record, props } = useTable();
const chosen = ref<TargetId | null>(null);
const zoomed = inject(ZOOMED, null) ?? ref(null);
const enlarge = computed(() => chosen.value && cards("enlarge", { card: deck.value.targets.get(chosen.value).name }));
const step = computed(() => (chosen.value ? ({ type: "target", card: chosen.value } as const) : null));
/** Someone new to these rules reads them before the cards, since below the cards they are out of sight. */
const isFirstTime = props.tips && !preferences.knownTerms.includes(SPENT_NUMBERS_ID);

const {
  answer: rated,
  isEstimate,
  isFinal,
  isSlow,
} = useEstimated("rateTargets", () => (props.aids ? record.value : null));
const targets = computed(() => deck.value.targets.ids.map((id) => targetFacts(position.value, id, rated.value)));
</script>

<template>
  <TeamReport class="team" />
  <TurnBar />
  <p v-if="isFinal && isEstimate" class="estimate muted">
    {{ t("target.estimates") }}
  </p>
  <p v-else-if="isSlow" class="estimate muted">
    {{ isEstimate ? t("target.forNow") : t("target.exact") }}
  </p>
  <div v-if="position.shortlist" class="six">
    <RulesInForce v-if="isFirstTime && !deck.conditions" :settings="position" />
    <ShortlistCards
      v-model="chosen"
      pickable
      :rated="!!props.aids"
      :ratings="rated"
      @keydown.enter="step && send(step)"
    />
    <MissionBrief v-if="deck.conditions" />
    <RulesInForce v-else-if="!isFirstTime" :settings="position" />
  </div>
  <div v-else class="picker">
    <div class="side">
      <SuggestedTargets v-if="props.aids" v-model="chosen" :rated />
      <TargetSheet v-if="chosen" :id="chosen" class="wide-only" />
      <MissionBrief v-else class="wide-only" />
    </div>
    <TargetList v-model="chosen" :targets :rated="!!props.aids" @confirm="step && send(step)" />
    <MissionBrief class="phone-only" />
  </div>
  <ActionDock>
    <p class="about muted wide-only">
      {{ chosen ? deck.targets.get(chosen).text : t("target.about") }}
    </p>
    <button
      v-if="chosen && enlarge"
      class="btn"
      :aria-label="enlarge"
      :title="enlarge"
      @click="zoomed = { kind: 'target', id: chosen }"
    >
      <AppIcon name="zoom-in" />
    </button>
    <MoveButton class="go" :step>{{
      chosen ? t("target.choose", { target: deck.targets.get(chosen).surname }) : t("target.pick")
    }}</MoveButton>
  </ActionDock>
</template>

<style scoped>
.team {
  --largest-card: clamp(76px, 20vh - 100px, 120px);
}
.picker {
  display: grid;
  flex: 1;
  align-content: start;
  gap: 8px;
  padding: 12px var(--edge);
}
.estimate {
  padding: 8px var(--edge) 0;
}
.six {
  display: grid;
  flex: 1;
  align-content: start;
  gap: 12px;
  padding: 18px var(--edge) 12px;
}
.side {
  display: grid;
  align-content: start;
  gap: 16px;
}
.about {
  flex: 1;
  font-size: 16px;
}
@media (width < 700px) {
  .six {
    padding-top: 12px;
  }
}
@media (width >= 900px) {
  .picker {
    --target-width: clamp(122px, 12.5vw, 260px);
    --words-width: 100%;
    --scene-height: clamp(80px, 45vh - 230px, 260px);
    grid-template-columns: clamp(310px, 28vw, 520px) minmax(0, 1fr);
    align-content: stretch;
    gap: 24px;
  }
}
</style>
