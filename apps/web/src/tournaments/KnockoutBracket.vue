<script setup lang="ts">
import { t } from "@hvt/text/words/tournaments";
import { computed, ref } from "vue";
import Pencil from "~icons/lucide/pencil";
import { bracketOf } from "./bracket.ts";
import { useEvent } from "./context.ts";
import PairingLink from "./PairingLink.vue";
import PairingSide from "./PairingSide.vue";
import { resultText, roundName } from "./wording.ts";

/** So many rounds fit on a screen. A longer bracket opens on its later ones, once they are reached. */
const ROUNDS_IN_SIGHT = 4;

const { event, you } = useEvent();
const bracket = computed(() => bracketOf(event.value));
const chosen = ref<number | null>(null);
const first = computed({
  get: () =>
    chosen.value ?? Math.max(1, Math.min(event.value.rounds.length, bracket.value.length - ROUNDS_IN_SIGHT + 1)),
  set: (round) => (chosen.value = round),
});
const columns = computed(() =>
  bracket.value.map((slots, index) => ({ round: index + 1, slots })).slice(first.value - 1),
);
</script>

<template>
  <section class="panel" aria-labelledby="bracket">
    <header class="row">
      <h2 id="bracket" class="heading">{{ t("bracket.title") }}</h2>
      <label v-if="bracket.length > ROUNDS_IN_SIGHT" class="row muted"
        >{{ t("bracket.from") }}
        <select v-model="first" class="field">
          <option v-for="each in event.rounds.length" :key="each" :value="each">{{ roundName(event, each) }}</option>
        </select></label
      >
    </header>
    <div class="scroller" tabindex="0" role="group" :aria-label="t('bracket.rounds')">
      <div class="tree">
        <div v-for="{ round, slots } in columns" :key="round" class="column">
          <h3 class="caption">{{ roundName(event, round) }}</h3>
          <ol>
            <li v-for="{ table, pairing, players } in slots" :key="table">
              <div
                class="slot row"
                :class="{
                  own: you && players.includes(you.player),
                  live: pairing?.result === 'playing',
                  ahead: !pairing,
                }"
                :title="pairing ? resultText(pairing) : undefined"
              >
                <div class="sides">
                  <PairingSide v-for="(player, seat) in players" :key="seat" :player :pairing seeded />
                </div>
                <Pencil v-if="pairing?.corrected" class="corrected" role="img" :aria-label="t('result.corrected')" />
                <div class="link"><PairingLink v-if="pairing" :pairing :round compact /></div>
              </div>
            </li>
          </ol>
        </div>
      </div>
    </div>
  </section>
</template>

<style scoped>
header {
  flex-wrap: wrap;
  justify-content: space-between;
  min-height: 56px;
  padding: 6px 8px 6px 16px;
}
h2 {
  padding-block: 8px;
}
select {
  width: auto;
  height: 44px;
  color: var(--text);
}
.scroller {
  max-height: max(640px, 80vh);
  overflow: auto;
}
.tree {
  --gap: 20px;
  display: flex;
  width: fit-content;
  min-width: 100%;
  padding: 0 16px 12px;
}
.column {
  display: flex;
  flex: 1 0 264px;
  flex-direction: column;
  width: 264px;
}
h3 {
  position: sticky;
  top: 0;
  z-index: 1;
  padding: 4px var(--gap) 6px;
  background: var(--panel);
  text-align: center;
}
ol {
  display: grid;
  flex: 1;
  grid-auto-rows: 1fr;
  grid-template-columns: minmax(0, 1fr);
}
li {
  position: relative;
  display: flex;
  align-items: center;
  padding: 5px var(--gap);
}
.column:first-child li {
  padding-left: 0;
}
.column:last-child li {
  padding-right: 0;
}
/* The line that comes in from the round before, and the elbow that leads on to the next. */
.column:not(:first-child) li::before,
.column:not(:last-child) li::after {
  position: absolute;
  width: var(--gap);
  border: 0 solid var(--line);
  content: "";
}
.column:not(:first-child) li::before {
  left: 0;
  border-top-width: 2px;
}
.column:not(:last-child) li::after {
  right: 0;
  height: calc(50% + 1px);
  border-right-width: 2px;
}
.column:not(:last-child) li:nth-child(odd)::after {
  bottom: 0;
  border-top-width: 2px;
  border-top-right-radius: 7px;
}
.column:not(:last-child) li:nth-child(even)::after {
  top: 0;
  border-bottom-width: 2px;
  border-bottom-right-radius: 7px;
}
.slot {
  gap: 0;
  width: 100%;
  padding: 3px 0 3px 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  background: var(--raised);
}
.sides {
  flex: 1;
  min-width: 0;
}
.link {
  flex: 0 0 44px;
}
.corrected {
  margin-left: 8px;
  color: var(--brass);
}
.ahead {
  border-style: dashed;
  background: none;
}
.live {
  border-color: var(--hvt);
}
.own {
  background: #0d4145;
}
.column:last-child .slot {
  border-color: var(--brass);
  box-shadow: 0 0 28px #d9b47126;
}
</style>
