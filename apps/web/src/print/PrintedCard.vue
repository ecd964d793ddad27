<script setup lang="ts">
import { sameJson } from "@hvt/rules";
import { t } from "@hvt/text/words/print";
import { useEventListener } from "@vueuse/core";
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from "vue";
import CardArt from "../art/CardArt.vue";
import { challengeLook } from "../art/challenge-looks.ts";
import { emblem } from "../art/emblems.ts";
import { paletteStyle } from "../art/look.ts";
import { operatorLook } from "../art/operator-looks.ts";
import { scenarioLook } from "../art/scenario-looks.ts";
import ScenarioArt from "../art/ScenarioArt.vue";
import { targetLook } from "../art/target-looks.ts";
import AppIcon from "../ui/AppIcon.vue";
import { useDeck } from "../ui/deck.ts";
import FaceRows from "./FaceRows.vue";
import { abridged, FITS } from "./fitting.ts";
import type { Printed } from "./sheets.ts";

const { card } = defineProps<{ card: Printed; lowInk: boolean }>();
const emit = defineEmits<{ fitted: [needsNote: boolean] }>();

/** In CSS pixels. The art takes what the words leave, so it also absorbs any difference between screen and printer. */
const LEAST_ROOM = { art: 52, rules: 12 };

const deck = useDeck();
const art = computed(() => {
  const { kind, id } = card.face;
  if (kind === "operator") return { look: operatorLook(deck.value, id), plate: "sun" } as const;
  if (kind === "target") return { look: targetLook(id), plate: "reticle" } as const;
  return kind === "challenge" ? ({ look: challengeLook(id), plate: "diamond" } as const) : null;
});
const look = computed(() => (card.face.kind === "scenario" ? scenarioLook(card.face.id) : art.value?.look));

const step = ref(0);
const fit = computed(() => FITS[step.value]);
const shown = computed(() => (fit.value ? abridged(card.face, fit.value) : card.face));
const needsNote = computed(() => !sameJson(shown.value, card.face));
const room = useTemplateRef<HTMLElement>("room");

let latest = 0;
async function refit() {
  const turn = ++latest;
  const least = look.value ? LEAST_ROOM.art : LEAST_ROOM.rules;
  for (const index of FITS.keys()) {
    step.value = index;
    await nextTick();
    if (turn !== latest || !room.value) return;
    if (room.value.offsetHeight >= least) break;
  }
  emit("fitted", needsNote.value);
}
onMounted(refit);
watch(() => card, refit);
useEventListener(document.fonts, "loadingdone", () => void refit());
</script>

<template>
  <article
    class="printed"
    :class="[card.face.kind, { plain: lowInk }]"
    :style="[look ? paletteStyle(look.palette) : {}, { fontSize: `${fit?.points}pt` }]"
    :data-card="card.face.id"
  >
    <div ref="room" class="window">
      <template v-if="look">
        <component :is="emblem(look.emblem)" v-if="lowInk" class="emblem" aria-hidden="true" />
        <CardArt v-else-if="art" class="picture" v-bind="art" />
        <ScenarioArt v-else class="picture" :scenario="card.face.id" />
        <span class="tab">{{ shown.tab }}</span>
      </template>
      <span v-if="shown.mark" class="mark"><AppIcon :name="shown.mark.icon" solid />{{ shown.mark.text }}</span>
    </div>
    <div class="plate">
      <b dir="auto">{{ shown.title }}</b>
      <p v-if="shown.subtitle" dir="auto">{{ shown.subtitle }}</p>
    </div>
    <div class="words">
      <FaceRows :face="shown" />
      <b v-if="needsNote" class="more">{{ t("notes.see", { serial: card.serial }) }}</b>
    </div>
  </article>
</template>

<style scoped>
.printed {
  display: flex;
  flex-direction: column;
  border: 0.7mm solid var(--frame);
  border-radius: 2mm;
  overflow: hidden;
  background: var(--paper);
  line-height: 1.15;
}
.operator {
  --frame: #d8c9a0;
}
.target {
  --frame: #b98f48;
}
.challenge {
  --frame: #39484d;
}
.scenario {
  --frame: #8a7a52;
}
.rules {
  --frame: #39484d;
  --dark: #18292f;
  --light: var(--muted);
}
.window {
  position: relative;
  flex: 1;
  min-height: 0;
}
.rules .window {
  order: 1;
}
.picture {
  position: absolute;
  inset: 0 0 -0.2mm;
}
.emblem {
  position: absolute;
  top: 50%;
  right: 2mm;
  width: auto;
  height: min(80%, 20mm);
  color: #999;
  translate: 0 -50%;
}
.tab,
.mark {
  position: absolute;
  left: 0;
  padding: 0.4mm 1.6mm;
  background: var(--paper);
  font: 700 9pt/1.15 var(--display);
  letter-spacing: 0.04em;
  text-transform: uppercase;
}
.tab {
  top: 0;
  border-bottom-right-radius: 1.5mm;
}
/* Kana and kanji stand taller than capitals, and would touch the card's edge. */
.tab:lang(ja) {
  padding-top: 0.9mm;
}
.mark {
  bottom: 0.8mm;
  left: 1mm;
  display: flex;
  align-items: center;
  gap: 0.6mm;
  border: 0.2mm solid;
  border-radius: 3mm;
}
.challenge .mark {
  max-width: 21mm;
  padding-inline: 1mm;
  border-radius: 1.5mm;
  font-size: 7.5pt;
  line-height: 1;
  letter-spacing: 0;
}
.challenge .mark:lang(ja) {
  max-width: 23mm;
}
.plate {
  position: relative;
  padding: 0.6mm 1.6mm 1mm;
  background: var(--dark);
  color: var(--light);
}
.plate b {
  display: block;
  color: var(--text);
  font: 700 1.6em/1.05 var(--display);
  letter-spacing: 0.02em;
  text-transform: uppercase;
}
.words {
  padding: 1mm 1.6mm 1.2mm;
}
.more {
  display: block;
  margin-top: 0.3em;
  text-align: end;
}
/* The frame keeps its width, so that the words break alike in both styles. */
.plain {
  --paper: transparent;
  --text: #000;
  border-color: transparent;
  outline: 0.2mm solid #777;
  outline-offset: -0.2mm;
}
.plain .plate {
  background: none;
  color: #000;
}
.plain .plate::after {
  position: absolute;
  inset: auto 1.6mm 0;
  border-top: 0.3mm solid;
  content: "";
}
</style>
