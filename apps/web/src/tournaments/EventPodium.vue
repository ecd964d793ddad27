<script setup lang="ts">
import { shownName } from "@hvt/text";
import { t } from "@hvt/text/words/tournaments";
import { computed } from "vue";
import Crown from "~icons/game-icons/crown";
import AppIcon from "../ui/AppIcon.vue";
import { useEvent } from "./context.ts";
import EntryEmblem from "./EntryEmblem.vue";
import { accuracyText, placeText, pointsInWords, tieText } from "./wording.ts";

const STEPS = 3;

const { event, entryOf } = useEvent();
const placed = computed(() => event.value.standings.filter(({ rank, points }) => rank <= STEPS && points > 0));
const top = computed(() => placed.value.slice(0, STEPS));
const ties = computed(() =>
  top.value.flatMap((standing, index) => {
    const below = event.value.standings[index + 1];
    return (below && tieText(standing, below)) || [];
  }),
);
const sharpest = computed(() => entryOf(event.value.mostAccurate));
</script>

<template>
  <section v-if="top.length > 0" class="panel" :aria-label="t('podium.title')">
    <ol>
      <li v-for="standing in top" :key="standing.player" :class="`rank-${standing.rank}`">
        <Crown v-if="standing.rank === 1" class="crown" aria-hidden="true" />
        <EntryEmblem class="portrait" :entry="standing" />
        <bdi class="heading" translate="no">{{ shownName(standing.name) }}</bdi>
        <p class="step">
          <b class="stencil">{{ placeText(standing.rank) }}</b> {{ pointsInWords(standing.points) }}
        </p>
      </li>
    </ol>
    <div class="stack notes">
      <div v-if="sharpest" class="row award">
        <EntryEmblem :entry="sharpest" />
        <div>
          <h2 class="caption"><AppIcon name="crosshair" /> {{ t("podium.sharpest") }}</h2>
          <bdi class="heading" translate="no">{{ shownName(sharpest.name) }}</bdi>
        </div>
        <b class="figure">{{ accuracyText(sharpest.accuracy) }}</b>
      </div>
      <p v-if="event.assessing" role="status">{{ t("podium.assessing") }}</p>
      <p v-for="tie in ties" :key="tie" class="muted">{{ tie }}</p>
      <p v-if="placed.length > STEPS" class="muted">
        {{ t("podium.more", { count: placed.length - STEPS }) }}
      </p>
    </div>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0 48px;
  padding: 0 32px;
  overflow: clip;
  border-color: #6b5a37;
  background:
    radial-gradient(60% 110% at 36% 100%, transparent, var(--panel) 80%),
    repeating-conic-gradient(at 36% 100%, #d9b47124 0 5deg, #d9b4710a 0 10deg), var(--panel);
}
ol {
  display: flex;
  flex: 2 1 420px;
  align-items: end;
  align-self: end;
  justify-content: center;
  gap: 8px;
  min-width: 0;
  padding-top: 20px;
}
li {
  --face: 84px;
  --metal: #cf9068;
  --step: 84px;
  display: grid;
  flex: 0 1 210px;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: 8px;
  min-width: 0;
  text-align: center;
}
li:nth-child(2) {
  order: -1;
}
.rank-1 {
  --face: 116px;
  --metal: var(--brass);
  --step: 136px;
}
.rank-2 {
  --metal: #bccbd0;
  --step: 106px;
}
.crown {
  margin-bottom: -10px;
  color: var(--brass);
  font-size: 38px;
}
li .portrait {
  border: 4px solid var(--metal);
  border-radius: 12px;
  box-shadow: var(--card-shadow);
}
li bdi {
  font-size: clamp(18px, 2.2vw, 28px);
}
.step {
  display: grid;
  align-content: start;
  width: 100%;
  height: var(--step);
  padding-top: 10px;
  border-radius: 9px 9px 0 0;
  background: linear-gradient(var(--metal), color-mix(in srgb, var(--metal) 78%, black));
  box-shadow: inset 0 4px 0 #fff5;
  color: var(--ink);
  font-weight: 700;
}
.step b {
  font-size: 42px;
}
.notes {
  flex: 1 1 300px;
  gap: 8px;
  max-width: 420px;
  padding-block: 20px;
  overflow-wrap: anywhere;
}
.notes:empty {
  display: none;
}
.award {
  --face: 56px;
  gap: 12px;
  padding: 12px;
  border: 1px solid var(--decision);
  border-radius: 12px;
  background: #16213a;
}
.award div:has(h2) {
  flex: 1;
  min-width: 0;
}
.award .caption,
.figure {
  color: var(--decision);
}
.figure {
  font: 700 32px var(--display);
  white-space: nowrap;
}
@media (width < 900px) {
  section {
    padding-inline: 12px;
    background:
      radial-gradient(90% 60% at 50% 40%, transparent, var(--panel) 80%),
      repeating-conic-gradient(at 50% 60%, #d9b47124 0 5deg, #d9b4710a 0 10deg), var(--panel);
  }
  li {
    --face: 64px;
  }
  .rank-1 {
    --face: 84px;
  }
  .step b {
    font-size: 34px;
  }
}
</style>
