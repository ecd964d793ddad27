<script setup lang="ts">
import { GAUNTLET_LENGTH, levelOf, type ChallengeId } from "@hvt/rules";
import { computed, nextTick, ref, useTemplateRef } from "vue";
import { weakness } from "../../cards/card-text.ts";
import ChallengeCard from "../../cards/ChallengeCard.vue";
import TargetCard from "../../cards/TargetCard.vue";
import { solver } from "../../solver/solver.ts";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import { notify } from "../../ui/notice.ts";
import { useTask } from "../../ui/task.ts";
import { plural } from "../../ui/wording.ts";
import ActionDock from "../parts/ActionDock.vue";
import MoveButton from "../parts/MoveButton.vue";
import TurnBar from "../parts/TurnBar.vue";
import { useTable } from "../state/table.ts";
import { useDraft } from "./draft.ts";
import DraftCard from "./DraftCard.vue";
import { useDrag } from "./drag.ts";
import TeamReport from "./TeamReport.vue";

const deck = useDeck();
const { position, names, props, record } = useTable();
const hand = position.value.hand.filter((card) => card !== null);
const { slots, nextSlot, placed, place, remove } = useDraft(hand, props.draftKey);
const { vDrag, vDrop } = useDrag<ChallengeId, number>((card, slot) => (slot === null ? remove(card) : put(card, slot)));

const row = useTemplateRef<HTMLElement>("row");
const said = ref("");
const missing = computed(() => GAUNTLET_LENGTH - placed.value);
const prompt = computed(() => ({
  text: missing.value
    ? `Pick ${plural(missing.value, placed.value ? "more challenge" : "challenge")}`
    : "Check the order, then lock it in",
  short: missing.value ? `Tap ${plural(missing.value, placed.value ? "more card" : "card")}` : "Ready to lock in",
  more: "Numbers show the roll each operator needs on the card’s hardest variable.",
}));

function put(card: ChallengeId, slot: number): void {
  place(card, slot);
  said.value = `${deck.value.challenges.get(card).name} is in slot ${slots.value.indexOf(card) + 1}.`;
}

const filling = useTask();

async function fill(): Promise<void> {
  const before = slots.value;
  const cards = await solver()
    .completeDraft(record.value, before)
    .catch(() => null);
  if (!cards) notify("The solver could not be loaded. Check your connection.");
  else if (slots.value === before) slots.value = cards;
}

function toggle(card: ChallengeId): void {
  if (slots.value.includes(card)) remove(card);
  else if (missing.value) put(card, nextSlot.value);
  else notify("The gauntlet is full. Take a card out first, or drag this one onto a slot.");
}

function placeByDigit(card: ChallengeId, { key }: KeyboardEvent): void {
  if (Number(key) >= 1 && Number(key) <= GAUNTLET_LENGTH) put(card, Number(key) - 1);
}

async function shift(card: ChallengeId, slot: number): Promise<void> {
  put(card, slot);
  await nextTick();
  row.value?.children[slots.value.indexOf(card)]?.querySelector("button")?.focus();
}
</script>

<template>
  <TeamReport />
  <section class="secret gauntlet" aria-label="Your gauntlet">
    <p class="tab row">
      <AppIcon name="eye-off" /><span class="clipped">Draft hidden from {{ names.operators }} and spectators</span>
    </p>
    <div class="title wide-only">
      <h2 class="heading">Your gauntlet</h2>
      <p>Played left to right.<br />Drag to reorder.</p>
    </div>
    <ol ref="row">
      <li v-for="(card, slot) in slots" :key="slot" v-drop="slot">
        <button
          v-if="card"
          :key="card"
          v-drag="card"
          @click="remove(card)"
          @keydown.left.prevent="shift(card, slot - 1)"
          @keydown.right.prevent="shift(card, slot + 1)"
        >
          <span class="spoken">Slot {{ slot + 1 }}: </span><ChallengeCard :id="card" /><b
            class="number"
            aria-hidden="true"
            >{{ slot + 1 }}</b
          ><span class="spoken">. Take it out</span>
        </button>
        <span v-else class="empty" :class="{ next: slot === nextSlot }"
          ><b>{{ slot + 1 }}</b
          ><span v-if="slot === nextSlot">Next</span></span
        >
      </li>
    </ol>
    <TargetCard v-if="position.target" :id="position.target" class="target" :full="levelOf(position).hp" />
    <p v-if="position.target" class="aside wide-only">
      <span class="caption row"><AppIcon name="eye" />Face up</span><b>{{ deck.targets.get(position.target).name }}</b
      >Weak to {{ weakness(deck, position.target) }}
    </p>
  </section>
  <TurnBar :instead="prompt" />
  <section class="secret hand" :style="{ '--team': position.team.length }" aria-label="Your hand">
    <DraftCard
      v-for="(card, index) in hand"
      :id="card"
      :key="card"
      v-drag="card"
      :place="slots.indexOf(card) + 1"
      :next="nextSlot + 1"
      :data-focus="index === 0 || undefined"
      @click="toggle(card)"
      @keydown="placeByDigit(card, $event)"
    />
  </section>
  <p class="secret legend phone-only">Numbers: the roll each operator needs. Higher is better for you.</p>
  <ActionDock>
    <p class="keys muted wide-only">
      The three cards you leave out are discarded. On a card, <kbd>1–5</kbd> places it and <kbd>←</kbd>
      <kbd>→</kbd> move it.
    </p>
    <button
      v-if="props.aids"
      class="btn"
      :aria-disabled="!missing || filling.busy"
      @click="missing && filling.run(fill)"
    >
      <AppIcon name="wand-sparkles" />Fill for me
    </button>
    <MoveButton class="go" :step="missing ? null : { type: 'arrange', cards: slots }"
      ><AppIcon name="lock" />Lock in · {{ placed }} of {{ GAUNTLET_LENGTH }}</MoveButton
    >
  </ActionDock>
  <p class="spoken" role="status">{{ said }}</p>
</template>

<style scoped>
.secret {
  background: var(--secret-stripes);
}
.gauntlet {
  --slot: clamp(80px, min(27vh - 114px, 10vw), 150px);
  position: relative;
  display: flex;
  align-items: center;
  gap: 3vw;
  padding: 44px var(--edge) 16px;
  border-top: 2px solid var(--secret);
}
.tab {
  position: absolute;
  top: 0;
  left: 0;
  max-width: 100%;
  height: 30px;
  padding: 0 32px 0 var(--edge);
  background: var(--secret);
  color: var(--ink);
  font: 700 17px/1.2 var(--display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
  clip-path: polygon(0 0, 100% 0, calc(100% - 16px) 100%, 0 100%);
}
.title {
  display: grid;
  flex: none;
  gap: 8px;
  width: clamp(130px, 11vw, 160px);
  font-size: 13px;
}
.title p,
.legend {
  color: var(--secret-text);
}
h2 {
  font-size: clamp(24px, 4vh, 34px);
}
ol {
  display: flex;
  gap: 2.6vw;
}
li {
  position: relative;
  width: var(--slot);
}
li button {
  position: relative;
  display: block;
  width: 100%;
  border-radius: 12px;
  cursor: grab;
  touch-action: none;
}
.number {
  position: absolute;
  top: -8px;
  right: -8px;
  width: 30px;
  border: 2px solid var(--ink);
  border-radius: 50%;
  background: var(--secret);
  color: var(--ink);
  font: 700 18px/26px var(--display);
}
.empty {
  display: grid;
  place-content: center;
  aspect-ratio: 5 / 7;
  border: 2px dashed #7d6aa8;
  border-radius: 12px;
  background: #120e20aa;
  color: #b9a5e6;
  font-weight: 700;
  text-align: center;
}
.empty b {
  font: 700 calc(var(--slot) * 0.42) / 1 var(--display);
}
.next {
  border-color: var(--act);
  background: #2a2312;
  box-shadow: 0 0 30px #ffc53d30;
  color: var(--act);
}
.target {
  width: calc(var(--slot) * 1.06);
}
.hand {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 300px) / repeat(8, minmax(0, 1fr));
  gap: 1.1vw;
  container-type: size;
  min-height: calc(120px + var(--team) * 32px);
  padding: 20px var(--edge) 12px;
}
.aside {
  display: grid;
  flex: 1;
  gap: 6px;
  min-width: 0;
  margin-left: -1.6vw;
  font-size: 13px;
}
.aside .caption {
  color: var(--operators);
}
@media (width < 1200px) {
  .aside {
    display: none;
  }
}
.keys {
  flex: 1;
}
.legend {
  padding-bottom: 6px;
  font-size: 12px;
  text-align: center;
}
@media (width < 900px) {
  .gauntlet {
    --slot: min(96px, (100vw - 50px) / 6);
    justify-content: center;
    gap: 6px;
    padding: 38px 0 14px;
  }
  .tab {
    justify-content: center;
    width: 100%;
    height: 26px;
    padding: 0 8px;
    font-size: 14px;
    clip-path: none;
  }
  ol {
    gap: 6px;
  }
  .number {
    inset: auto 0 -10px;
    width: 24px;
    margin: auto;
    font-size: 14px;
    line-height: 20px;
  }
  .empty {
    border-radius: 7px;
    font-size: 12px;
  }
  .hand {
    grid-template: repeat(2, minmax(calc(90px + var(--team) * 25px), 1fr)) / repeat(4, minmax(0, 1fr));
    gap: 8px 5px;
    container-type: normal;
    min-height: auto;
    padding-block: 10px 6px;
  }
}
</style>
