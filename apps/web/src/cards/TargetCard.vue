<script setup lang="ts">
import type { TargetId } from "@hvt/rules";
import { t } from "@hvt/text/words/cards";
import { computed } from "vue";
import { targetLook } from "../art/target-looks.ts";
import { useDeckFaces } from "../ui/deck-faces.ts";
import RichText from "../ui/RichText.ts";
import { plainName, weakness } from "./card-text.ts";
import CardFrame from "./CardFrame.vue";
import HitPoints from "./HitPoints.vue";

const { id, hp } = defineProps<{ id: TargetId; hp?: number; full?: number }>();
const deck = useDeckFaces();
const target = computed(() => deck.value.targets.get(id));
</script>

<template>
  <CardFrame :card="{ kind: 'target', id }" :look="targetLook(id)" :tab="t('target')" :dimmed="hp === 0">
    <template #marks><slot /></template>
    <span class="plate"
      ><b class="clamped">{{ plainName(target.name) }}</b
      ><span class="clamped">{{ target.role }}</span></span
    >
    <span class="weakness"><RichText :parts="t.rich('weakTo', { weakness: weakness(deck, id) })" /></span>
    <HitPoints v-if="full" class="health" :hp="hp ?? full" :full />
  </CardFrame>
</template>

<style scoped>
.plate {
  display: grid;
  overflow-wrap: anywhere;
  padding: 2px 4px 5px;
  text-align: center;
}
.plate b {
  font: 700 21px/1 var(--display);
  letter-spacing: 0.01em;
  text-transform: uppercase;
}
.plate span {
  color: var(--light);
  font-size: 12px;
  line-height: 1.2;
  -webkit-line-clamp: 2;
}
.weakness {
  padding: 5px 2px;
  background: var(--paper);
  color: var(--ink);
  font-size: 13px;
  line-height: 1.2;
  text-align: center;
  text-wrap: balance;
}
.health {
  padding: 4px 10px 6px;
  font-size: 19px;
}
@container card (width < 170px) {
  .plate b {
    font-size: 16px;
  }
  .plate span {
    display: none;
  }
  .weakness {
    padding: 3px 2px;
    font-size: 12px;
  }
  .health {
    padding: 3px 6px 4px;
    font-size: 14px;
  }
}
@container card (width < 120px) {
  .weakness,
  .health {
    display: none;
  }
  .plate {
    padding-inline: 1px;
  }
  .plate b {
    font-size: 14px;
  }
}
@container card (width < 80px) {
  .plate {
    display: none;
  }
}
</style>
