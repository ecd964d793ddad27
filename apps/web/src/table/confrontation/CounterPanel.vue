<script setup lang="ts">
import { callsign, chanceOf, counterRoll, FACES, isAlive, levelOf, needsText, PROFILE_ROLL } from "@hvt/rules";
import { listText } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import PaperRow from "../../cards/PaperRow.vue";
import DieStrip from "../../rolls/DieStrip.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import RichText from "../../ui/RichText.ts";
import { percent } from "../../ui/wording.ts";
import { useSelection } from "../state/selection.ts";
import { useTable } from "../state/table.ts";

const deck = useDeck();
const { position, decision, rolling, face, names, me } = useTable();
const { operator } = useSelection();

const attacks = computed(() =>
  (position.value.target ? deck.value.targets.get(position.value.target).attacks : []).map((attack, profile) => ({
    ...attack,
    dice: FACES.filter((die) => PROFILE_ROLL.faces[die] === profile).join("–"),
  })),
);
const lit = computed(() =>
  rolling.value?.roll.kind === "profile" && face.value ? PROFILE_ROLL.faces[face.value] : position.value.profile,
);

/** The shot in the air, the one being aimed, or else one at whoever would stand it best. */
const shot = computed(() => {
  const { phase, target, profile } = position.value;
  if (phase.kind === "roll" && phase.roll.kind === "counter") return phase.roll;
  const living = decision.value.team.filter(isAlive);
  const aimedAt = phase.kind === "aim" ? living.find(({ id }) => id === operator.value) : undefined;
  const member = aimedAt ?? living.find(({ health }) => health === "active") ?? living[0];
  return member && target && profile !== null ? counterRoll(deck.value, member, target, profile) : null;
});
const wounded = computed(() =>
  position.value.team.flatMap(({ id, health }) => (health === "wounded" ? callsign(deck.value, id) : [])),
);
const aimer = computed(() => {
  if (position.value.options.counterTarget === "random") return "random";
  return me.value === "hvt" ? "you" : "them";
});
</script>

<template>
  <div class="paper keeps-colours">
    <p class="caption">
      <span
        ><RichText :parts="t.rich('counter.fires', { shots: levelOf(position).shots })"
          ><template #wide="{ text }"
            ><span class="wide-only">{{ text }}</span></template
          ></RichText
        ></span
      ><span>{{ t("counter.hitsOn") }}</span>
    </p>
    <ol>
      <PaperRow
        v-for="({ name, threshold, dice }, profile) in attacks"
        :key="name"
        :lit="profile === lit"
        :number="needsText(threshold)"
      >
        <b v-if="position.profile === null" class="dice">{{ dice }}</b><span class="clipped">{{ name }}</span>
      </PaperRow>
    </ol>
    <template v-if="shot">
      <DieStrip :faces="shot.faces" :lit="rolling?.roll.kind === 'counter' ? face : null" />
      <p class="warning">
        <AppIcon class="wide-only" name="triangle-alert" />
        <span>
          <RichText
            :parts="t.rich(`counter.${aimer}`, { chance: percent(1 - chanceOf(shot.faces, 'miss')), name: names.hvt })"
          />{{ " " }}
          <RichText
            v-if="wounded.length"
            :parts="t.rich('counter.kills', { names: listText(wounded, { type: 'disjunction' }) })"
          />
        </span>
      </p>
    </template>
    <p v-else class="warning">{{ t("counter.oneDie") }}</p>
  </div>
</template>

<style scoped>
.paper {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(4px, 2.6cqh, 10px);
  padding: 12px 12px 10px;
  border-radius: 10px;
  background: var(--paper);
  box-shadow: var(--card-shadow);
  color: var(--ink);
}
.caption {
  display: flex;
  justify-content: space-between;
  padding: 0 8px;
  color: var(--soft-ink);
}
ol {
  display: flex;
  flex-direction: column;
  min-height: clamp(76px, 33cqh, 116px);
}
.dice {
  flex: none;
}
.warning {
  overflow-wrap: anywhere;
  display: flex;
  align-items: center;
  gap: 8px;
  font-size: 13px;
  line-height: 1.2;
}
.warning svg {
  font-size: 22px;
}
@media (width < 900px) {
  .paper {
    --tile: 36px;
    gap: 4px;
    padding: 7px 6px;
  }
  ol {
    min-height: 74px;
  }
  .warning,
  .caption {
    padding: 0 2px;
    font-size: 12px;
  }
}
@media (600px <= width < 900px) and (height < 480px) {
  .paper {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 16px;
    padding-block: 4px;
  }
  ol {
    grid-area: 2 / 1;
    min-height: 0;
  }
  ol:has(.lit) li:not(.lit) {
    display: none;
  }
  .strip {
    display: none;
  }
  .warning {
    grid-area: 1 / 2 / 3;
  }
}
</style>
