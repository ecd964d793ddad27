<script setup lang="ts">
import { t } from "@hvt/text/words/cards";
import { useTemplateRef } from "vue";
import CardArt from "../art/CardArt.vue";
import { withEmblem } from "../art/emblems.ts";
import { paletteStyle, type Look } from "../art/look.ts";
import { useDeckFaces } from "../ui/deck-faces.ts";
import { cardName, chosenEmblem, useZoom, type AnyCard } from "./zoom.ts";

const { card } = defineProps<{ card: AnyCard; look: Look; tab?: string; dimmed?: boolean }>();
const PLATES = { operator: "sun", challenge: "diamond", target: "reticle" } as const;

const deck = useDeckFaces();
const standsAlone = useZoom(useTemplateRef<HTMLElement>("root"), () => card);
</script>

<template>
  <span ref="root" class="card" :style="paletteStyle(look.palette)">
    <span class="frame" :class="card.kind">
      <span class="face">
        <span class="window" :class="{ dimmed }">
          <CardArt class="art" :look="withEmblem(look, chosenEmblem(deck, card))" :plate="PLATES[card.kind]" />
          <span v-if="tab" class="tab">{{ tab }}</span>
          <slot name="marks" />
        </span>
        <slot />
      </span>
    </span>
    <button v-if="standsAlone" class="enlarge" :aria-label="t('enlarge', { card: cardName(deck, card) })" />
  </span>
</template>

<style scoped>
/* The parent sets the width. A card that shrinks drops rows: its text is never scaled below 12px. */
.card {
  position: relative;
  display: block;
  flex: none;
  width: var(--card-width, 100%);
  container: card / inline-size;
  aspect-ratio: var(--card-shape, 5 / 7);
  text-align: start;
  user-select: none;
  -webkit-touch-callout: none;
}
.enlarge {
  position: absolute;
  inset: 0;
  border-radius: 12px;
  pointer-events: none;
}
.frame {
  position: absolute;
  inset: 0;
  padding: 6px;
  border-radius: 12px;
  box-shadow: var(--card-ring, var(--card-shadow));
  transition: box-shadow 150ms;
}
.frame.operator {
  --tab: #f8f0dd;
  background: linear-gradient(160deg, #fbf4e2, #e4d8ba);
}
.frame.target {
  --tab: #e6ca8c;
  background: linear-gradient(150deg, #f3dca4, #a67c38 35%, #e2c282 65%, #8a6228);
}
.frame.challenge {
  padding: 5px;
  background: linear-gradient(160deg, #56656b, #283539 40%);
}
.face {
  display: flex;
  flex-direction: column;
  height: 100%;
  overflow: hidden;
  border-radius: 7px;
  background: var(--dark);
  color: var(--text);
}
.window {
  position: relative;
  flex: 1;
  min-height: 0;
}
.art {
  position: absolute;
  inset: 0;
  transition: filter var(--pace-effect);
}
.dimmed .art {
  filter: saturate(0.45) brightness(0.72);
}
.tab {
  position: absolute;
  top: -1px;
  left: -1px;
  padding: 2px 16px 3px 6px;
  background: var(--tab);
  color: var(--ink);
  font: 700 13px/16px var(--display);
  letter-spacing: 0.07em;
  text-transform: uppercase;
  white-space: nowrap;
  clip-path: polygon(0 0, 100% 0, calc(100% - 10px) 100%, 0 100%);
}
@container card (width < 100px) {
  .card .frame {
    padding: 3px;
    border-radius: 7px;
    box-shadow: var(--card-ring, 0 3px 8px #0008);
  }
  .face {
    border-radius: 5px;
  }
  .tab {
    display: none;
  }
}
</style>
