<script setup lang="ts">
import { pick } from "@hvt/rules";
import { t } from "@hvt/text/words/tournaments";
import { computed } from "vue";
import LayoutGrid from "~icons/lucide/layout-grid";
import QrIcon from "~icons/lucide/qr-code";
import { noiseFrom } from "../art/geometry.ts";
import { PLACES } from "../art/landscapes.ts";
import PlaceArt from "../art/PlaceArt.vue";
import AppIcon from "../ui/AppIcon.vue";
import { useEvent } from "./context.ts";
import { tablesPlaying } from "./facts.ts";
import { tournaments } from "./server.ts";
import { SYSTEM_NAMES } from "./wording.ts";

/** More rounds than this do not fit as a track. */
const MOST_PIPS = 20;
const PALETTE = ["#e08a4c", "#8f2f22", "#12090b"] as const;

const { event, code, isOrganiser, open } = useEvent();
const { id } = event.value;
const noise = noiseFrom(id);
const place = pick(PLACES, (bound) => Math.floor(noise() * bound));

const round = computed(() => event.value.rounds.length);
const isLive = computed(() => tablesPlaying(event.value) > 0);
const players = computed(() => event.value.standings.length);
const stage = computed(() => {
  if (event.value.over) return t("hero.over");
  if (round.value === 0) return t("hero.checkIn");
  return t(isLive.value ? "hero.round" : "hero.afterRound", { round: round.value, rounds: event.value.plannedRounds });
});
</script>

<template>
  <header>
    <div class="scenery"><PlaceArt :place :palette="PALETTE" :seed="id" :width="5200" /></div>
    <div class="words">
      <p class="caption">
        {{ SYSTEM_NAMES[event.system] }} · {{ t("players", { count: players }) }} ·
        {{ event.listed ? t("hero.listed") : t("hero.private") }}
      </p>
      <h1>
        <bdi translate="no">{{ event.name }}</bdi>
      </h1>
      <div class="row stage">
        <b role="status"><AppIcon v-if="isLive" class="error" name="radio" /> {{ stage }}</b>
        <ol v-if="round > 0 && !event.over && event.plannedRounds <= MOST_PIPS" class="row" aria-hidden="true">
          <li
            v-for="each in event.plannedRounds"
            :key="each"
            :class="{ done: each <= round, live: each === round && isLive }"
          />
        </ol>
      </div>
    </div>
    <div class="row tools">
      <button v-if="round > 0" class="btn small" @click="open({ kind: 'invite' })">
        <QrIcon aria-hidden="true" />{{ code && !event.over ? t("hero.invite") : t("invite.share") }}
      </button>
      <RouterLink class="btn small" :to="`/e/${id}/wall`" target="_blank"
        ><LayoutGrid aria-hidden="true" />{{ t("hero.wall") }}</RouterLink
      >
      <button class="btn small" @click="open({ kind: 'rules' })">
        <AppIcon name="scroll-text" />{{ t("hero.rules") }}
      </button>
      <button
        v-if="isOrganiser && event.over"
        class="btn small manage"
        :aria-label="t('desk.manage')"
        @click="open({ kind: 'settings' })"
      >
        <AppIcon name="settings" />
      </button>
      <a v-if="round > 0" class="btn small" :href="tournaments.csvUrl(id)" download :aria-label="t('hero.csvLabel')"
        ><AppIcon name="download" />{{ t("hero.csv") }}</a
      >
    </div>
  </header>
</template>

<style scoped>
header {
  position: relative;
  isolation: isolate;
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 14px 24px;
  padding: 36px var(--side) 24px;
}
.scenery,
.scenery::after {
  position: absolute;
  inset: 0;
  z-index: -1;
}
.scenery {
  mask: linear-gradient(#000 50%, transparent);
}
.scenery::after {
  z-index: 0;
  background: linear-gradient(90deg, #0c1417f0 15%, #0c141780 60%, #0c141730);
  content: "";
}
.words {
  display: grid;
  flex: 1 1 420px;
  gap: 8px;
  min-width: 0;
}
.caption {
  color: var(--brass);
  font-size: 16px;
  letter-spacing: 0.16em;
}
h1 {
  font: 700 clamp(32px, 4.6vw, 62px) / 1 var(--display);
  text-transform: uppercase;
}
.stage {
  flex-wrap: wrap;
  gap: 6px 14px;
  font-size: 17px;
}
ol {
  flex-wrap: wrap;
  gap: 4px;
}
li {
  width: 26px;
  height: 9px;
  border: 1px solid var(--control-line);
  transform: skewX(-20deg);
}
.done {
  border-color: var(--text);
  background: var(--text);
}
.live {
  border-color: var(--hvt);
  background: var(--hvt);
}
.tools {
  flex-wrap: wrap;
}
@media (width < 900px) {
  header {
    padding-block: 18px 16px;
  }
  .caption {
    font-size: 13px;
  }
  .tools {
    flex: 1 1 100%;
    gap: 6px;
  }
  .tools .btn {
    flex: 1;
    gap: 5px;
    padding-inline: 6px;
    white-space: nowrap;
  }
  .tools .manage {
    flex: 0 0 44px;
  }
}
@media (width < 400px) {
  /* Four labels fit on one row in every language only without their icons. */
  .tools:has(> :nth-child(4)) .btn:not(.manage) svg {
    display: none;
  }
}
</style>
