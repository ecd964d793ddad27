<script setup lang="ts">
import type { Pairing } from "@hvt/protocol";
import { t } from "@hvt/text/words/tournaments";
import Pencil from "~icons/lucide/pencil";
import AppIcon from "../ui/AppIcon.vue";
import RichText from "../ui/RichText.ts";
import { useEvent } from "./context.ts";
import { canCorrect } from "./facts.ts";
import PairingLink from "./PairingLink.vue";
import PairingSide from "./PairingSide.vue";
import { resultText } from "./wording.ts";

defineProps<{ pairing: Pairing; round: number }>();
const { event, you, isOrganiser, open } = useEvent();
</script>

<template>
  <li :class="{ own: you && pairing.players.includes(you.player), live: pairing.result === 'playing' }">
    <b class="number"
      ><RichText :parts="t.rich('tables.number', { table: pairing.table })"
        ><template #spoken="{ text }"
          ><span class="spoken">{{ text }}</span></template
        ></RichText
      ></b
    >
    <div class="sides">
      <PairingSide v-for="(player, seat) in pairing.players" :key="seat" :player :pairing />
    </div>
    <p class="state">
      <b v-if="pairing.result === 'playing'" class="error"><AppIcon name="radio" /> {{ t("outcome.playing") }}</b>
      <span v-else-if="pairing.result !== 'bye'" class="muted">{{ resultText(pairing) }}</span>
      <b v-if="pairing.corrected" class="corrected"><Pencil aria-hidden="true" /> {{ t("result.corrected") }}</b>
    </p>
    <div class="row links" :class="{ organising: isOrganiser }">
      <PairingLink :pairing :round />
      <button
        v-if="isOrganiser && canCorrect(event, round)"
        class="icon-btn"
        :aria-label="t('result.setTable', { table: pairing.table })"
        :title="t('result.set')"
        @click="open({ kind: 'result', round, table: pairing.table })"
      >
        <Pencil aria-hidden="true" />
      </button>
    </div>
  </li>
</template>

<style scoped>
li {
  position: relative;
  display: grid;
  grid-template-columns: 40px minmax(0, 1fr) 112px auto;
  align-items: center;
  gap: 0 14px;
  padding: 8px 12px;
  border-top: 1px solid var(--panel-line);
}
.own {
  background: #0f2a2d;
}
.number {
  display: grid;
  place-items: center;
  height: 48px;
  border-radius: 7px;
  background: var(--raised);
  color: var(--muted);
  font: 700 22px var(--display);
}
.live .number {
  background: var(--paper);
  color: var(--ink);
}
.state {
  display: grid;
  font-size: 13px;
}
.corrected {
  color: var(--brass);
}
.corrected svg {
  vertical-align: -0.2em;
}
.links {
  justify-content: end;
  gap: 2px;
  min-width: 80px;
}
.organising {
  min-width: 124px;
}
.icon-btn {
  font-size: 15px;
}
@media (width < 900px) {
  li {
    grid-template-columns: 36px minmax(0, 1fr) auto;
    column-gap: 10px;
    padding-inline: 10px 6px;
  }
  .state {
    display: flex;
    grid-area: 2 / 2 / 3 / 4;
    gap: 10px;
  }
  .number,
  .links {
    grid-row: 1 / 3;
  }
  .links {
    grid-column: 3;
  }
}
</style>
