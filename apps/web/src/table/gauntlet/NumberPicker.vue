<script setup lang="ts">
import { callsign, deployRoll, FACES, needsText, unspent, whyNotDeploy, type ChallengeId } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import DieFace from "../../art/DieFace.vue";
import { spentText } from "../../cards/card-text.ts";
import VariableTag from "../../cards/VariableTag.vue";
import { useDeck } from "../../ui/deck.ts";
import NeedsChip from "../parts/NeedsChip.vue";
import OperatorBadge from "../parts/OperatorBadge.vue";
import { useSelection } from "../state/selection.ts";
import { useTable } from "../state/table.ts";

/** The pick where each die number may be played once, so that no two variables are alike. */
const { id } = defineProps<{ id: ChallengeId }>();
const deck = useDeck();
const { position, send } = useTable();
const { variable } = useSelection();

const able = computed(() => position.value.team.filter((member) => whyNotDeploy(position.value, member) === null));
const free = computed(() => unspent(position.value.spent));
const rows = computed(() =>
  FACES.map((die) => ({
    die,
    printed: deck.value.challenges.get(id).variables[die],
    spent: spentText(position.value.spent, die),
    rolls: able.value.map((member) => deployRoll(deck.value, position.value.options, member, id, die)),
  })),
);

function onKey({ key, ctrlKey, metaKey, altKey, currentTarget }: KeyboardEvent): void {
  if (ctrlKey || metaKey || altKey || !(currentTarget instanceof Element)) return;
  if (key === "Enter" && variable.value) void send({ type: "variable", number: variable.value });
  const die = free.value.find((each) => String(each) === key);
  if (!die) return;
  variable.value = die;
  currentTarget.querySelector<HTMLElement>(`[value="${die}"]`)?.focus();
}
</script>

<template>
  <div class="numbers" role="radiogroup" :aria-label="t('pick.numbers')" @keydown="onKey">
    <p class="head" aria-hidden="true">
      <span class="caption clipped">{{ t("pick.spend") }}</span>
      <OperatorBadge v-for="member in able" :id="member.id" :key="member.id" />
    </p>
    <label v-for="{ die, printed, spent, rolls } in rows" :key="die" :class="{ on: die === variable, spent }">
      <input
        v-model="variable"
        type="radio"
        name="variable"
        :value="die"
        :disabled="!!spent"
        :data-focus="die === (variable ?? free[0]) || undefined"
      />
      <DieFace :die />
      <b v-if="spent" class="name">{{ spent }}</b>
      <template v-else>
        <b class="printed">{{ needsText(printed.threshold) }}</b>
        <span class="name">
          <VariableTag v-if="position.options.criticals === 'marked'" :variable="printed" />
          <span class="clipped">{{ printed.name }}</span>
        </span>
        <template v-for="{ operator, needs } in rolls" :key="operator">
          <span class="spoken">{{ t("operatorNeeds", { operator: callsign(deck, operator) }) }}</span><NeedsChip
            :needs
          />
        </template>
      </template>
    </label>
  </div>
</template>

<style scoped>
.numbers {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 2px;
}
.head,
label,
.name {
  display: flex;
  align-items: center;
  gap: 4px;
  min-width: 0;
}
.head {
  --badge: 17px;
  gap: 14px;
  padding: 0 11px 2px 6px;
}
.caption {
  flex: 1;
  color: var(--soft-ink);
}
label {
  --die: var(--soft-ink);
  --pip: var(--paper);
  position: relative;
  flex: 1;
  min-height: 25px;
  padding: 0 5px;
  border: 1px solid #8d846c;
  border-radius: 7px;
}
label:hover {
  background: #fff8;
}
label.on {
  --die: var(--ink);
  background: var(--act);
  box-shadow: 0 0 0 1.5px var(--ink);
}
label.spent {
  --die: #8d846c;
  border-style: dashed;
  background: var(--paper-line);
  color: var(--soft-ink);
}
input {
  position: absolute;
  inset: -1px;
  z-index: 1;
  width: calc(100% + 2px);
  height: calc(100% + 2px);
  border-radius: inherit;
  outline-color: var(--ink);
  outline-offset: 0;
  appearance: none;
}
input:enabled {
  cursor: pointer;
}
label > svg {
  font-size: 20px;
}
.printed {
  font: 700 19px/1 var(--display);
}
.name {
  flex: 1;
  overflow: hidden;
  font-size: 13px;
}
@media (width < 900px) {
  label:not(.spent) {
    min-height: 44px;
  }
  .name {
    flex-wrap: wrap;
    gap: 0 4px;
    font-size: 12px;
  }
  .name > .clipped {
    white-space: normal;
  }
}
@media (600px <= width < 900px) and (height < 480px) {
  .numbers {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .head {
    grid-column: 1 / -1;
  }
  label:not(.spent) {
    min-height: 32px;
  }
}
</style>
