<script setup lang="ts">
import { GAUNTLET_LENGTH, type ChallengeId } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { computed, nextTick, ref, useTemplateRef, watch } from "vue";
import ChallengeCard from "../../cards/ChallengeCard.vue";
import { completeDraft } from "../../solver/solver.ts";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import { notify } from "../../ui/notice.ts";
import { useTask } from "../../ui/task.ts";
import ActionDock from "../parts/ActionDock.vue";
import KeyText from "../parts/KeyText.vue";
import MoveButton from "../parts/MoveButton.vue";
import PlanButton from "../parts/PlanButton.vue";
import TurnBar from "../parts/TurnBar.vue";
import { useTable } from "../state/table.ts";
import { slotForKey, useDraft } from "./draft.ts";
import DraftCard from "./DraftCard.vue";
import DraftGauntlet from "./DraftGauntlet.vue";
import { useDrag } from "./drag.ts";
import TeamReport from "./TeamReport.vue";

const deck = useDeck();
const { position, props, record } = useTable();
const hand = position.value.hand.filter((card) => card !== null);
const { slots, nextSlot, placed, place, remove } = useDraft(hand, props.draftKey);
const { vDrag, vDrop } = useDrag<{ card: ChallengeId; inSlot?: true }, number>(({ card, inSlot }, slot) => {
  if (slot !== null) put(card, slot);
  else if (inSlot) takeOut(card);
});

const slotRow = useTemplateRef<HTMLElement>("slotRow");
const handRow = useTemplateRef<HTMLElement>("handRow");
/** The card that moved last, and its slot from 1, or 0 for the hand. */
const moved = ref<{ card: ChallengeId; slot: number } | null>(null);
/** A sixth card was tried. The turn bar says so, since a toast would lie over the slots. */
const overfull = ref(false);
watch(slots, () => (overfull.value = false));
const said = computed(() => {
  if (overfull.value) return t("draft.full");
  if (!moved.value) return "";
  const { card, slot } = moved.value;
  const { name } = deck.value.challenges.get(card);
  return slot ? t("draft.placed", { name, slot }) : t("draft.returned", { name });
});
const missing = computed(() => GAUNTLET_LENGTH - placed.value);
const prompt = computed(() => ({
  text: missing.value ? t(placed.value ? "draft.pickMore" : "draft.pick", { count: missing.value }) : t("draft.check"),
  short: missing.value ? t(placed.value ? "draft.tapMore" : "draft.tap", { count: missing.value }) : t("draft.ready"),
  more: t("draft.numbers"),
  ...(overfull.value && { text: t("draft.full"), short: t("draft.full") }),
}));

const once = position.value.options.variables === "once";
const planned = computed(() =>
  [...new Set([...slots.value, ...hand])].flatMap((id) => (id ? { id, place: slots.value.indexOf(id) + 1 } : [])),
);

function put(card: ChallengeId, slot: number): void {
  place(card, slot);
  moved.value = { card, slot: slots.value.indexOf(card) + 1 };
}

function takeOut(card: ChallengeId): void {
  remove(card);
  moved.value = { card, slot: 0 };
}

const filling = useTask();

async function fill(): Promise<void> {
  const before = slots.value;
  const cards = await completeDraft(record.value, before).catch(() => null);
  if (!cards) notify(() => t("draft.noSolver"));
  else if (slots.value === before) slots.value = cards;
}

function toggle(card: ChallengeId): void {
  if (slots.value.includes(card)) takeOut(card);
  else if (missing.value) put(card, nextSlot.value);
  else overfull.value = true;
}

function moveByKey(card: ChallengeId, event: KeyboardEvent): boolean {
  const slot = slotForKey(event, slots.value.indexOf(card));
  if (slot === null) return false;
  event.preventDefault();
  put(card, slot);
  return true;
}

/** A slot's button goes when its card does, so the focus follows the card. */
async function focusIn(row: HTMLElement | null, card: ChallengeId, options?: FocusOptions): Promise<void> {
  await nextTick();
  row?.querySelector<HTMLElement>(`[data-card="${CSS.escape(card)}"]`)?.focus(options);
}

function emptySlot(card: ChallengeId, { detail: clicks }: MouseEvent): void {
  takeOut(card);
  void focusIn(handRow.value, card, { preventScroll: clicks > 0 });
}
</script>

<template>
  <TeamReport />
  <DraftGauntlet>
    <ol ref="slotRow">
      <li v-for="(card, slot) in slots" :key="slot" v-drop="slot">
        <button
          v-if="card"
          :key="card"
          v-drag="{ card, inSlot: true }"
          :data-card="card"
          @click="emptySlot(card, $event)"
          @keydown="moveByKey(card, $event) && focusIn(slotRow, card)"
        >
          <span class="spoken">{{ t("draft.slot", { slot: slot + 1 }) }}: </span><ChallengeCard :id="card" /><b
            class="number"
            aria-hidden="true"
            >{{ slot + 1 }}</b
          ><span class="spoken">. {{ t("draft.takeOut") }}</span>
        </button>
        <span v-else class="empty" :class="{ next: slot === nextSlot }"
          ><b>{{ slot + 1 }}</b
          ><span v-if="slot === nextSlot">{{ t("draft.next") }}</span></span
        >
      </li>
    </ol>
  </DraftGauntlet>
  <TurnBar :instead="prompt" />
  <section
    ref="handRow"
    class="hand"
    :style="{ '--rows': position.team.length + (once ? 0.5 : 0) }"
    data-part="hand"
    :aria-label="t('draft.hand')"
  >
    <DraftCard
      v-for="(card, index) in hand"
      :id="card"
      :key="card"
      v-drag="{ card }"
      :place="slots.indexOf(card) + 1"
      :next="nextSlot + 1"
      :data-card="card"
      :data-focus="index === 0 || undefined"
      @click="toggle(card)"
      @keydown="moveByKey(card, $event)"
    />
  </section>
  <p class="legend phone-only">{{ t("draft.legend") }}</p>
  <ActionDock>
    <p class="keys muted wide-only">
      <KeyText :parts="t.rich('draft.keys')" />
    </p>
    <PlanButton v-if="once" :cards="planned" />
    <button
      v-if="props.aids"
      class="btn"
      :aria-disabled="!missing || filling.busy"
      @click="missing && filling.run(fill)"
    >
      <AppIcon name="wand-sparkles" />{{ t("draft.fill") }}
    </button>
    <MoveButton class="go" :step="missing ? null : { type: 'arrange', cards: slots }"
      ><AppIcon name="lock" />{{ t("draft.lockIn", { placed, total: GAUNTLET_LENGTH }) }}</MoveButton
    >
  </ActionDock>
  <p class="spoken" role="status">{{ said }}</p>
</template>

<style scoped>
ol {
  display: flex;
  gap: min(2.6vw, 38px);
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
  touch-action: pan-y pinch-zoom;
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
:has(> .number) :deep(.conditions) {
  top: 24px;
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
/* Not a grid: WebKit will not shrink a grid's row to a height that flexing decided. */
.hand {
  display: flex;
  flex: 1;
  gap: 1.1vw;
  min-height: calc(120px + var(--rows) * 32px);
  padding: 20px var(--edge) 12px;
  background: var(--secret-stripes);
}
.hand > * {
  flex: 1;
  min-width: 0;
  max-height: 300px;
}
.keys {
  flex: 1;
}
.legend {
  padding-bottom: 6px;
  background: var(--secret-stripes);
  color: var(--secret-text);
  font-size: 12px;
  text-align: center;
}
@media (width < 900px) {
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
    display: grid;
    grid-auto-rows: minmax(calc(90px + var(--rows) * 25px), 1fr);
    grid-template-columns: repeat(var(--across, 4), minmax(0, 1fr));
    gap: 8px 5px;
    min-height: auto;
    padding-block: 10px 6px;
  }
}
@media (width < 450px) {
  [data-plan] ~ .btn:not(.go) {
    padding-inline: 9px;
  }
  [data-plan] ~ .btn:not(.go) svg {
    display: none;
  }
}
@media (width < 390px) {
  .btn:not(.go) svg {
    display: none;
  }
}
@media (width < 350px) {
  [data-plan] ~ .btn.go {
    font-size: 16px;
  }
  .hand {
    --across: 3;
  }
  .btn svg {
    display: none;
  }
}
@media (width >= 740px) and (height < 600px) {
  .hand {
    --across: 8;
  }
}
</style>
