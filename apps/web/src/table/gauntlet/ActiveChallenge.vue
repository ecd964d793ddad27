<script setup lang="ts">
import type { ChallengeId } from "@hvt/rules";
import { computed } from "vue";
import ChallengeCard from "../../cards/ChallengeCard.vue";
import VariableList from "../../cards/VariableList.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import { useTable } from "../state/table.ts";
import VariablePicker from "./VariablePicker.vue";

defineProps<{ id: ChallengeId }>();
const deck = useDeck();
const { position, myTurn, names, me } = useTable();

const picking = computed(() => myTurn.value && position.value.phase.kind === "variable");
const heading = computed(() => {
  const { variable, mode } = position.value;
  if (!variable) return "Six variables";
  if (mode !== "duel") return `The die chose ${variable}`;
  return `${me.value === "hvt" ? "You" : names.value.hvt} chose ${variable}`;
});
</script>

<template>
  <div class="active" data-challenge :class="{ picking }">
    <ChallengeCard :id class="flip moves" ratings />
    <div class="fold moves keeps-colours">
      <VariablePicker v-if="picking" :id />
      <template v-else>
        <p class="caption">
          <span class="clipped">{{ heading }}</span><span>Printed</span>
        </p>
        <VariableList
          :id
          class="list"
          :class="{ decided: position.variable }"
          :active="position.variable"
          :tags="position.options.criticals === 'marked'"
        />
        <p v-if="deck.challenges.get(id).initiative" class="pressure wide-only">
          <AppIcon name="zap" solid /> <b>Pressure:</b> −1 to the roll without <AppIcon name="star" solid /> Init
        </p>
      </template>
    </div>
  </div>
</template>

<style scoped>
.active {
  --card-width: var(--big, 124px);
  --card-ring: 0 0 0 2px var(--table), 0 0 0 4px var(--text), 0 12px 24px #0008;
  display: flex;
  align-items: center;
  min-width: 0;
  perspective: 900px;
}
.flip {
  z-index: 1;
  animation: flip var(--pace-effect) var(--ease);
}
.fold {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: calc(var(--card-width) * 1.4 - 20px);
  margin-right: 10px;
  padding: 9px 10px 7px 14px;
  border-radius: 0 10px 10px 0;
  background: linear-gradient(90deg, #cfc4a8, var(--paper) 7%);
  box-shadow: 0 12px 24px #0008;
  color: var(--ink);
  transform-origin: left;
  animation: unfold calc(var(--pace-effect) / 2) var(--pace-effect) var(--ease) backwards;
}
.caption {
  display: flex;
  justify-content: space-between;
  gap: 8px;
  padding: 0 8px 3px;
  color: var(--soft-ink);
}
.list {
  flex: 1;
}
.pressure {
  padding: 5px 0 0 8px;
  font-size: 12px;
}
@keyframes flip {
  from {
    transform: translateY(-8px) rotateY(90deg);
  }
}
@keyframes unfold {
  from {
    scale: 0 1;
  }
}
@media (width < 900px) {
  .fold {
    margin-right: 4px;
    padding: 6px 6px 4px 9px;
  }
  .caption {
    padding-inline: 4px;
    font-size: 12px;
  }
  .picking {
    --card-width: 100px;
  }
}
@media (width < 900px) and (height < 740px) {
  .active {
    --card-width: 84px;
  }
  .decided :deep(li:not(.lit)) {
    display: none;
  }
}
</style>
