<script setup lang="ts">
import { changesTo, variablesPlayAlike, type ChallengeId } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import ChallengeCard from "../../cards/ChallengeCard.vue";
import VariableList from "../../cards/VariableList.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import RichText from "../../ui/RichText.ts";
import NamedLine from "../parts/NamedLine.vue";
import { useTable } from "../state/table.ts";
import NumberPicker from "./NumberPicker.vue";
import VariablePicker from "./VariablePicker.vue";

defineProps<{ id: ChallengeId }>();
const deck = useDeck();
const { position, moments, myTurn, names, me } = useTable();

const picking = computed(() => myTurn.value && position.value.phase.kind === "variable");
const once = computed(() => position.value.options.variables === "once");
const heading = computed(() => {
  const { variable, mode, options } = position.value;
  if (!variable) return once.value ? t.rich("card.once") : t.rich("card.six");
  if (mode !== "duel") return t.rich("card.die", { die: variable });
  // Such a pick may have been made automatically, so nobody is said to have chosen it.
  const pick = moments.value.findLast(({ step }) => step.type === "variable");
  if (pick && variablesPlayAlike(pick.before)) return t.rich("card.alike", { die: variable });
  return me.value === "hvt"
    ? t.rich(`card.you.${options.variables}`, { die: variable })
    : t.rich(`card.they.${options.variables}`, { name: names.value.hvt, die: variable });
});
</script>

<template>
  <div class="active" data-challenge :class="{ picking, once }">
    <ChallengeCard :id class="flip moves" ratings />
    <div class="fold moves keeps-colours">
      <component :is="once ? NumberPicker : VariablePicker" v-if="picking" :id />
      <template v-else>
        <p class="caption">
          <NamedLine :parts="heading" /><span>{{
            changesTo(deck, id).some(({ thresholds }) => thresholds) ? t("card.changed") : t("card.printed")
          }}</span>
        </p>
        <VariableList
          :id
          class="list"
          :class="{ decided: position.variable }"
          :active="position.variable"
          :spent="position.spent.slice(0, position.cleared)"
          :tags="position.options.criticals === 'marked'"
        />
        <p v-if="deck.challenges.get(id).initiative" class="pressure wide-only">
          <AppIcon name="zap" solid /> {{ " "
          }}<RichText :parts="t.rich('card.pressure')"
            ><template #init="{ text }"><AppIcon name="star" solid /> {{ text }}</template></RichText
          >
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
    letter-spacing: 0.03em;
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
@media (width < 380px) {
  .picking.once {
    --card-width: 56px;
  }
}
@media (width < 350px) {
  .picking.once .flip {
    display: none;
  }
}
@media (600px <= width < 900px) and (height < 480px) {
  .active {
    --card-width: 44px;
  }
  .fold {
    padding-block: 3px;
  }
  .list:not(.decided) {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
