<script setup lang="ts">
import type { Tournament } from "@hvt/protocol";
import { namesText } from "@hvt/text";
import { t } from "@hvt/text/words/broadcast";
import { computed } from "vue";
import TimeLeft from "../tournaments/TimeLeft.vue";
import { pointsInWords } from "../tournaments/wording.ts";
import RichText from "../ui/RichText.ts";
import { nameIn, pairingText, roundText } from "./event-text.ts";
import { closestOf } from "./swings.ts";
import { gridFor } from "./wall-grid.ts";
import { useWall } from "./wall.ts";
import WallTile from "./WallTile.vue";

const { event } = defineProps<{ event: Tournament; skew: number; offline: boolean }>();
/** With more tables than this, cards would be too small to tell apart. */
const MOST_WITH_CARDS = 16;
const LEADERS = 3;

const round = computed(() => event.rounds.at(-1) ?? []);
const seated = computed(() => round.value.flatMap(({ series, ...rest }) => (series ? { ...rest, series } : [])));
const { tables, oddsAt, isBehind } = useWall(event.id, () => seated.value.map(({ series }) => series));

const playing = computed(() => seated.value.filter(({ result }) => result === "playing"));
const closest = computed(() =>
  closestOf(
    playing.value.flatMap(({ series }) => {
      const odds = oddsAt(series);
      return odds ? [[series, odds.chance] as const] : [];
    }),
  ),
);
const grid = computed(() => gridFor(seated.value.length));
const byes = computed(() => round.value.flatMap(({ series, players }) => (series ? [] : nameIn(event, players[0]))));
const leaders = computed(() => event.standings.slice(0, LEADERS).filter(({ points }) => points > 0));
</script>

<template>
  <header>
    <h1 class="stencil clipped" translate="no">{{ event.name }}</h1>
    <p v-if="offline || isBehind" class="error" role="alert">{{ t("reconnecting") }}</p>
    <p v-else>
      <b>{{ roundText(event) }}</b>
      <template v-if="event.nextRoundAt"
        ><RichText :parts="t.rich('wall.next')"
          ><template #time><TimeLeft :until="event.nextRoundAt + skew" /></template></RichText
      ></template>
      <template v-else>{{
        playing.length ? t("wall.playing", { count: playing.length }) : t("wall.finished")
      }}</template>
    </p>
  </header>
  <div class="space">
    <ol :style="{ '--columns': grid.columns, '--scale': grid.scale }" :aria-label="t('wall.tables')">
      <li v-for="pairing in seated" :key="pairing.series">
        <WallTile
          :number="pairing.table"
          :series="pairing.series"
          :first="nameIn(event, pairing.players[0])"
          :second="nameIn(event, pairing.players[1])"
          :winner="pairing.winner === null ? -1 : pairing.players.indexOf(pairing.winner)"
          :result="pairingText(event, pairing)"
          :table="tables.get(pairing.series)"
          :odds="oddsAt(pairing.series)"
          :closest="pairing.series === closest"
          :compact="seated.length > MOST_WITH_CARDS"
        />
      </li>
    </ol>
  </div>
  <footer v-if="leaders.length || byes.length">
    <b v-if="leaders.length" class="caption">{{ event.over ? t("wall.final") : t("wall.leading") }}</b>
    <span v-for="{ player, rank, points } in leaders" :key="player" class="clipped"
      >{{ rank }}. {{ nameIn(event, player) }} <b>{{ pointsInWords(points) }}</b></span
    >
    <span v-if="byes.length" class="byes clipped muted">{{ t("wall.byes", { names: namesText(byes) }) }}</span>
  </footer>
</template>

<style scoped>
header,
footer {
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px 32px;
  padding: 12px var(--edge);
  background: var(--bar);
  font: 700 26px/1.15 var(--display);
}
h1 {
  flex: 1;
  font-size: 46px;
  line-height: 1.15;
}
header p {
  color: var(--muted);
}
header b:not([role="timer"]) {
  margin-right: 14px;
  font-size: 1.3em;
  text-transform: uppercase;
}
b {
  color: var(--brass);
}
.caption {
  flex: none;
  font-size: 0.75em;
}
.byes {
  margin-left: auto;
}
.space {
  flex: 1;
  margin: 16px var(--edge);
}
ol {
  display: grid;
  gap: 10px;
  font-size: 15px;
}
@media (width >= 900px) {
  .space {
    container-type: size;
  }
  /* A tile is drawn in em, 13 of them high. */
  ol {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 0;
    height: 100%;
    font-size: calc(100cqh * var(--scale) / 13);
  }
  li {
    width: min(99.99% / var(--columns), 30em);
    height: 13em;
    padding: 0.3em;
  }
}
@media (width < 900px) {
  header,
  footer {
    flex-wrap: wrap;
    font-size: 17px;
  }
  h1 {
    flex-basis: 100%;
    font-size: 28px;
  }
  li {
    min-width: 0;
  }
}
</style>
