<script setup lang="ts">
import type { TargetId } from "@hvt/rules";
import { computed, ref } from "vue";
import { useSolved } from "../../solver/solver.ts";
import { useDeck } from "../../ui/deck.ts";
import ActionDock from "../parts/ActionDock.vue";
import MoveButton from "../parts/MoveButton.vue";
import TurnBar from "../parts/TurnBar.vue";
import { useTable } from "../state/table.ts";
import MissionBrief from "./MissionBrief.vue";
import SuggestedTargets from "./SuggestedTargets.vue";
import { targetFacts } from "./target-facts.ts";
import TargetList from "./TargetList.vue";
import TargetSheet from "./TargetSheet.vue";
import TeamReport from "./TeamReport.vue";

const deck = useDeck();
const { position, send, record, props } = useTable();
const chosen = ref<TargetId | null>(null);
const step = computed(() => (chosen.value ? ({ type: "target", card: chosen.value } as const) : null));

const rated = useSolved("rateTargets", () => (props.aids ? record.value : null));
const targets = computed(() => deck.value.targets.ids.map((id) => targetFacts(position.value, id, rated.value)));
</script>

<template>
  <TeamReport class="team" />
  <TurnBar />
  <div class="picker">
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
      {{ chosen ? deck.targets.get(chosen).text : "The target is played face up. Hold a card to enlarge it." }}
    </p>
    <MoveButton class="go" :step>{{
      chosen ? `Choose ${deck.targets.get(chosen).surname}` : "Pick a target"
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
.side {
  display: grid;
  align-content: start;
  gap: 16px;
}
.about {
  flex: 1;
  font-size: 16px;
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
