<script setup lang="ts">
import { chanceOf, currentChallenge, needsText, type ActionRoll } from "@hvt/rules";
import { targetName } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import DeploySum from "../../rolls/DeploySum.vue";
import DieStrip from "../../rolls/DieStrip.vue";
import { attackReason } from "../../rolls/roll-text.ts";
import { useDeck } from "../../ui/deck.ts";
import { percent } from "../../ui/wording.ts";
import { useTable } from "../state/table.ts";

const { roll } = defineProps<{ roll: ActionRoll; preview?: boolean; compact?: boolean }>();
const deck = useDeck();
const { decision, rolling, face } = useTable();

const initiative = computed(() => {
  const challenge = currentChallenge(decision.value);
  return challenge !== null && deck.value.challenges.get(challenge).initiative;
});
const why = computed(() => {
  const { target } = decision.value;
  if (roll.kind === "attack" && target)
    return `${attackReason(deck.value, roll, target)} · ${percent(chanceOf(roll.faces, "hit"))}`;
  if (roll.kind === "counter") return t("roll.ifAimed", { target: targetName(decision.value) });
  return `${t("roll.backToActive")} · ${percent(chanceOf(roll.faces, "recover"))}`;
});
const lit = computed(() => {
  const live = rolling.value?.roll;
  return live?.kind === roll.kind && live.operator === roll.operator ? face.value : null;
});
</script>

<template>
  <div class="roll" :class="{ compact }">
    <div class="head">
      <slot>
        <DeploySum v-if="roll.kind === 'deploy'" :roll :initiative :preview />
        <p v-else class="why">
          <b class="heading">{{ t(`roll.${roll.kind}`) }}{{ compact ? ` ${needsText(roll.needs)}` : "" }}</b
          ><span class="muted">{{ why }}</span>
        </p>
        <p v-if="!compact || roll.kind === 'deploy'" class="needs">
          <span>{{ t("roll.needs") }}</span> <b>{{ needsText(roll.needs) }}</b>
        </p>
      </slot>
    </div>
    <DieStrip :faces="roll.faces" :lit />
  </div>
</template>

<style scoped>
.roll {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 7px;
}
.head {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  min-height: 42px;
}
.why {
  display: grid;
  min-width: 0;
  font-size: 12px;
}
.needs {
  display: flex;
  flex: none;
  align-items: center;
  gap: 5px;
  min-height: 42px;
  padding: 0 9px;
  border-radius: 7px;
  background: var(--text);
  color: var(--ink);
  font: 700 13px/1 var(--display);
  letter-spacing: 0.04em;
  text-transform: uppercase;
}
.needs b {
  font-size: 32px;
}
.compact {
  --tile: 36px;
  gap: 4px;
}
.compact .head {
  min-height: 0;
}
.compact .why {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 6px;
}
.compact .heading {
  font-size: 18px;
}
@container station (width < 275px) {
  .needs {
    flex-direction: column;
    justify-content: center;
    gap: 0;
    padding: 0 4px;
    font-size: 12px;
  }
  .needs b {
    font-size: 24px;
  }
}
@media (width < 900px) {
  .roll {
    --tile: 36px;
    gap: 4px;
  }
  .head {
    min-height: 0;
  }
  .why {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 6px;
  }
  .heading,
  .compact .heading {
    font-size: 15px;
  }
  .roll:not(.compact) .heading {
    display: none;
  }
  .needs {
    flex-direction: column;
    justify-content: center;
    gap: 0;
    min-height: 40px;
    margin-top: -24px;
    padding: 0 6px;
    font-size: 12px;
  }
  .needs b {
    font-size: 23px;
  }
}
</style>
