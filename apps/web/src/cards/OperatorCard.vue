<script setup lang="ts">
import { enlist, isMedic, needsText, type OperatorId } from "@hvt/rules";
import { ARCHETYPE_NAMES } from "@hvt/text";
import { t } from "@hvt/text/words/cards";
import { computed } from "vue";
import { emblem } from "../art/emblems.ts";
import { FACTION_LOOKS, operatorLook } from "../art/operator-looks.ts";
import AppIcon from "../ui/AppIcon.vue";
import { useDeckFaces } from "../ui/deck-faces.ts";
import { plainName } from "./card-text.ts";
import CardFrame from "./CardFrame.vue";
import HealCharges from "./HealCharges.vue";

const { id, heals } = defineProps<{ id: OperatorId; heals?: number; skills?: boolean; dimmed?: boolean }>();
const deck = useDeckFaces();
const operator = computed(() => deck.value.operators.get(id));
const tab = computed(
  () => ARCHETYPE_NAMES[operator.value.archetype][operator.value.archetype === "recon" ? "short" : "name"],
);
</script>

<template>
  <CardFrame :card="{ kind: 'operator', id }" :look="operatorLook(deck, id)" :tab :dimmed>
    <template #marks>
      <span v-if="operator.faction" class="pennant"
        ><component :is="emblem(FACTION_LOOKS[operator.faction].emblem)" aria-hidden="true" />{{
          operator.faction
        }}</span
      >
      <span v-if="operator.init" class="corner init"><AppIcon name="star" solid />{{ t("init") }}</span>
      <HealCharges v-if="isMedic(deck, id)" class="corner" :left="heals ?? enlist(deck, id).heals" />
    </template>
    <span class="plate"
      ><b>{{ operator.callsign }}</b
      ><span class="clipped">{{ plainName(operator.name) }}</span></span
    >
    <span v-if="skills" class="skills">
      <span v-for="(needs, skill) in operator.skills" :key="skill"
        >{{ skill }}<i /><b>{{ needsText(needs) }}</b></span
      >
    </span>
  </CardFrame>
</template>

<style scoped>
.pennant {
  position: absolute;
  top: 0;
  right: 6px;
  display: grid;
  justify-items: center;
  gap: 1px;
  width: 30px;
  padding: 4px 0 9px;
  background: var(--dark);
  color: var(--light);
  font: 700 12px/13px var(--display);
  clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 88%, 0 100%);
}
.pennant svg {
  font-size: 19px;
}
.corner {
  position: absolute;
  bottom: 3px;
  left: 5px;
}
.init {
  display: flex;
  align-items: center;
  gap: 3px;
  padding: 3px 6px 3px 5px;
  border-radius: 20px;
  background: var(--text);
  color: var(--ink);
  font: 700 12px/14px var(--display);
  letter-spacing: 0.05em;
  text-transform: uppercase;
}
.plate {
  display: grid;
  overflow-wrap: anywhere;
  padding: 3px 8px 7px;
}
.plate b {
  min-width: 0;
  overflow-x: clip;
  text-overflow: ellipsis;
  font: 700 min(23px, 14.5cqw) / 1 var(--display);
  letter-spacing: 0.04em;
  text-transform: uppercase;
  white-space: nowrap;
}
.plate span {
  color: var(--light);
  font-size: 12px;
}
.skills {
  padding: 5px 5px 0;
  background: #ece2c8;
  color: var(--ink);
  font-size: 12px;
}
.skills span {
  display: flex;
  align-items: baseline;
  gap: 4px;
}
.skills i {
  flex: 1;
  border-bottom: 1px dotted #8d846c;
}
@container card (width < 150px) {
  .pennant,
  .skills,
  .plate span {
    display: none;
  }
  .plate {
    padding: 3px 6px 6px;
  }
  .plate b {
    font-size: min(17px, 14.5cqw);
    letter-spacing: 0.01em;
  }
}
@container card (width < 100px) {
  .corner {
    display: none;
  }
  .plate {
    padding: 2px 3px 3px;
  }
  .plate b {
    font-size: max(12px, 14.5cqw);
    overflow-wrap: normal;
    white-space: normal;
  }
}
@container card (width < 72px) {
  .plate {
    display: none;
  }
}
</style>
