<script setup lang="ts">
import { callsign } from "@hvt/rules";
import type { NeedsRow } from "../../rolls/roll-text.ts";
import { useDeck } from "../../ui/deck.ts";
import NeedsChip from "./NeedsChip.vue";
import OperatorBadge from "./OperatorBadge.vue";

defineProps<{ rows: readonly NeedsRow[] }>();
const deck = useDeck();
</script>

<template>
  <span class="rows keeps-colours">
    <span v-for="{ operator, needs, why, short = why } in rows" :key="operator" class="need">
      <OperatorBadge :id="operator" />
      <span class="who"
        ><b class="clipped">{{ callsign(deck, operator) }}</b
        ><span class="why clipped">{{ why }}</span
        ><span class="short clipped">{{ short }}</span></span
      >
      <NeedsChip :needs />
    </span>
  </span>
</template>

<style scoped>
.rows {
  display: grid;
  flex: none;
  container-type: inline-size;
  background: var(--paper);
  color: var(--ink);
  font-size: 12px;
  line-height: 1.15;
}
.need {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  padding: 2px 5px;
}
.need + .need {
  border-top: 1px solid var(--paper-line);
}
.who {
  position: relative;
  display: grid;
  flex: 1;
  min-width: 0;
}
.why {
  color: var(--soft-ink);
}
.short {
  display: none;
}
@container (width < 125px) {
  .need {
    --badge: 16px;
    gap: 3px;
    padding: 2px 3px;
  }
  .who b {
    position: absolute;
    width: 1px;
    overflow: hidden;
    white-space: nowrap;
    clip-path: inset(50%);
  }
  .why {
    display: none;
  }
  .short {
    display: block;
    font-family: var(--display);
    font-weight: 700;
  }
}
/* Only English has words short enough for a phone's hand. The number says the same. */
@container (width < 95px) {
  .need {
    gap: 2px;
    padding-inline: 2px;
  }
  .need > b {
    width: 23px;
  }
  .short:not(:lang(en)) {
    clip-path: inset(50%);
  }
}
</style>
