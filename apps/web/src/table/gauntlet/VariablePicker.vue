<script setup lang="ts">
import { callsign, deployRoll, needsText, variableGroups, whyNotDeploy, type ChallengeId, type Die } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import DieFace from "../../art/DieFace.vue";
import VariableTag from "../../cards/VariableTag.vue";
import { useDeck } from "../../ui/deck.ts";
import RichText from "../../ui/RichText.ts";
import NeedsChip from "../parts/NeedsChip.vue";
import OperatorBadge from "../parts/OperatorBadge.vue";
import { useSelection } from "../state/selection.ts";
import { useTable } from "../state/table.ts";

const { id } = defineProps<{ id: ChallengeId }>();
const deck = useDeck();
const { position, send } = useTable();
const { variable } = useSelection();

const groups = computed(() => {
  const { options, team } = position.value;
  const able = team.filter((member) => whyNotDeploy(position.value, member) === null);
  return variableGroups(deck.value, options, id).map((dice) => ({
    dice,
    first: deck.value.challenges.get(id).variables[dice[0]],
    names: dice.map((die) => deck.value.challenges.get(id).variables[die].name).join(" · "),
    rolls: able.map((member) => deployRoll(deck.value, options, member, id, dice[0])),
  }));
});

const isPicked = (dice: readonly Die[]) => dice.some((die) => die === variable.value);
</script>

<template>
  <div
    class="groups"
    role="radiogroup"
    :aria-label="t('pick.groups')"
    :class="{ many: groups.length > 2 }"
    @keydown.enter="variable && send({ type: 'variable', number: variable })"
  >
    <label v-for="({ dice, first, names, rolls }, index) in groups" :key="dice[0]" :class="{ on: isPicked(dice) }">
      <input
        type="radio"
        name="variable"
        :checked="isPicked(dice)"
        :data-focus="index === 0 || undefined"
        @change="variable = dice[0]"
      />
      <b class="printed">{{ needsText(first.threshold) }}</b>
      <span class="names">
        <span class="dice"><DieFace v-for="die in dice" :key="die" :die /></span>
        <VariableTag v-if="position.options.criticals === 'marked'" :variable="first" />
        <span class="text">{{ names }}</span>
      </span>
      <span class="effects">
        <span v-for="{ operator, needs } in rolls" :key="operator" class="effect">
          <OperatorBadge :id="operator" /><span class="who"
            ><RichText :parts="t.rich('pick.needs', { operator: callsign(deck, operator) })"
              ><template #spoken="{ text }"
                ><span class="spoken">{{ text }}</span></template
              ></RichText
            ></span
          ><NeedsChip :needs />
        </span>
      </span>
    </label>
  </div>
</template>

<style scoped>
.groups {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 3px;
}
label {
  --die: var(--soft-ink);
  --pip: var(--paper);
  position: relative;
  display: grid;
  flex: 1;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: center;
  align-items: center;
  gap: 5px 8px;
  min-height: 44px;
  padding: 1px 8px;
  border: 1.5px solid #8d846c;
  border-radius: 7px;
}
label:hover {
  background: #fff8;
}
label.on {
  border-color: var(--ink);
  background: var(--act);
  box-shadow: inset 0 0 0 1px var(--ink);
}
input {
  position: absolute;
  z-index: 1;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: 7px;
  outline-color: var(--ink);
  outline-offset: 0;
  cursor: pointer;
  appearance: none;
}
.printed {
  grid-row: span 2;
  font: 700 28px/1 var(--display);
}
.names,
.effects,
.effect,
.dice {
  display: flex;
  align-items: center;
  gap: 2px;
  min-width: 0;
}
.names {
  gap: 6px;
  font-size: 13px;
  line-height: 1.15;
}
.dice {
  flex: none;
  font-size: 16px;
}
.effects {
  --badge: 17px;
  flex-wrap: wrap;
  gap: 2px 8px;
}
.many label {
  row-gap: 1px;
}
.many .text {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.who {
  margin: 0 2px;
  font-size: 12px;
  font-weight: 700;
}
.many .who {
  position: absolute;
  width: 1px;
  overflow: hidden;
  white-space: nowrap;
  clip-path: inset(50%);
}
@media (width < 1200px) {
  .who {
    position: absolute;
    width: 1px;
    overflow: hidden;
    white-space: nowrap;
    clip-path: inset(50%);
  }
  .names {
    font-size: 12px;
  }
}
@media (width < 900px) {
  label {
    column-gap: 5px;
    padding-inline: 4px;
  }
  .many .text {
    white-space: normal;
  }
  .printed {
    font-size: 22px;
  }
  .effects {
    --badge: 14px;
    column-gap: 3px;
  }
}
</style>
