<script setup lang="ts">
import type { ChallengeId } from "@hvt/rules";
import { t } from "@hvt/text/words/cards";
import { computed } from "vue";
import { challengeLook } from "../art/challenge-looks.ts";
import AppIcon from "../ui/AppIcon.vue";
import { useDeckFaces } from "../ui/deck-faces.ts";
import { archetypeList } from "./card-text.ts";
import CardFrame from "./CardFrame.vue";
import ConditionsMark from "./ConditionsMark.vue";

const { id } = defineProps<{ id: ChallengeId; ratings?: boolean; dimmed?: boolean }>();
const deck = useDeckFaces();
const challenge = computed(() => deck.value.challenges.get(id));
</script>

<template>
  <CardFrame :card="{ kind: 'challenge', id }" :look="challengeLook(id)" :dimmed>
    <template #marks>
      <span v-if="challenge.initiative" class="bolt"
        ><AppIcon name="zap" solid /><span>{{ t("pressure") }}</span></span
      >
      <ConditionsMark v-if="deck.conditions" :id />
      <span class="stamped"><slot name="stamp" /></span>
    </template>
    <b class="name"
      ><span class="clamped">{{ challenge.name }}</span></b
    >
    <span v-if="ratings" class="ratings">
      <span
        ><b>{{ t("rating.good") }}</b> {{ archetypeList(challenge.good) }}</span
      >
      <span v-if="challenge.ordinary.length"
        ><b>{{ t("rating.ordinary") }}</b> {{ archetypeList(challenge.ordinary) }}</span
      >
    </span>
    <slot />
  </CardFrame>
</template>

<style scoped>
.bolt {
  position: absolute;
  top: 4px;
  left: 4px;
  display: flex;
  align-items: center;
  gap: 3px;
  padding: 4px 8px 4px 5px;
  border-radius: 20px;
  background: var(--text);
  color: var(--ink);
  font: 700 13px/13px var(--display);
  letter-spacing: 0.05em;
  text-transform: uppercase;
}
.stamped {
  position: absolute;
  inset: auto 0 2px;
  display: flex;
  justify-content: center;
}
.name {
  display: grid;
  overflow-wrap: anywhere;
  flex: none;
  place-items: center;
  min-height: 46px;
  padding: 0 3px;
  font: 700 21px/1 var(--display);
  letter-spacing: 0.02em;
  text-align: center;
  text-transform: uppercase;
}
.ratings {
  display: grid;
  gap: 2px;
  padding: 6px 7px;
  background: var(--paper);
  color: var(--ink);
  font-size: 12px;
  line-height: 1.2;
  word-break: keep-all;
}
@container card (width < 170px) {
  .name {
    min-height: 40px;
    font-size: 16px;
  }
  .bolt {
    padding: 4px;
  }
  .bolt span {
    position: absolute;
    width: 1px;
    overflow: hidden;
    white-space: nowrap;
    clip-path: inset(50%);
  }
}
@container card (width < 135px) {
  .name {
    padding: 0;
    font-size: 15px;
    letter-spacing: 0;
  }
  .ratings {
    display: none;
  }
}
@container card (width < 124px) {
  .name {
    min-height: 30px;
    font-size: 13px;
  }
}
@container card (width < 106px) {
  .name {
    font-size: 12px;
  }
}
@container card (width < 94px) {
  .name {
    letter-spacing: -0.02em;
  }
  .bolt {
    top: 2px;
    left: 2px;
    padding: 2px;
    font-size: 12px;
  }
}
/* “Infrastructure” has no soft hyphen to break at. */
@container card (width < 88px) {
  .name:lang(en) {
    letter-spacing: -0.06em;
    word-spacing: 0.15em;
  }
}
@container card (width < 78px) {
  .name {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
}
</style>
