<script setup lang="ts">
import { pairingOf, type Entry } from "@hvt/protocol";
import { t } from "@hvt/text/words/tournaments";
import { computed } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import HandleMark from "../ui/HandleMark.vue";
import { useEvent } from "./context.ts";
import EntryActions from "./EntryActions.vue";
import EntryEmblem from "./EntryEmblem.vue";
import { opponentIn, outcomeFor, pairingsOf } from "./facts.ts";
import OutcomeTile from "./OutcomeTile.vue";
import PairingLink from "./PairingLink.vue";
import { accuracyText, placeText, pointsText, resultText, tieText } from "./wording.ts";

const { entry } = defineProps<{ entry: Entry }>();
const { event, nameOf, isOrganiser } = useEvent();

const index = computed(() => event.value.standings.findIndex(({ player }) => player === entry.player));
const standing = computed(() => (event.value.rounds.length > 0 ? event.value.standings[index.value] : undefined));
const ties = computed(() => {
  const [own, above, below] = [standing.value, ...[-1, 1].map((step) => event.value.standings[index.value + step])];
  return own ? [above && tieText(above, own), below && tieText(own, below)].filter((tie) => !!tie) : [];
});
const played = computed(() => pairingsOf(event.value, entry.player));
const isAtTable = computed(() => pairingOf(event.value, entry.player)?.result === "playing");
</script>

<template>
  <div class="row who">
    <EntryEmblem :entry />
    <dl v-if="standing">
      <div>
        <dt class="caption">{{ t("column.place") }}</dt>
        <dd>{{ placeText(standing.rank) }}</dd>
      </div>
      <div>
        <dt class="caption">{{ t("column.points") }}</dt>
        <dd>{{ pointsText(standing.points) }}</dd>
      </div>
      <div>
        <dt class="caption">{{ t("column.opponents.short") }}</dt>
        <dd>{{ pointsText(standing.opponentsPoints) }}</dd>
      </div>
      <div>
        <dt class="caption">{{ t("column.accuracy") }}</dt>
        <dd>{{ accuracyText(standing.accuracy) }}</dd>
      </div>
    </dl>
    <p v-else>{{ t("player.seed", { seed: entry.seed }) }}</p>
  </div>
  <p v-if="entry.handle"><HandleMark :handle="entry.handle" /></p>
  <div v-if="ties.length > 0" class="ties">
    <p v-for="tie in ties" :key="tie">{{ tie }}</p>
  </div>
  <ol v-if="played.length > 0" :aria-label="t('player.results')">
    <li v-for="{ round, pairing } in played" :key="round" class="row">
      <span class="caption">{{ t("player.round", { round }) }}</span>
      <OutcomeTile :outcome="outcomeFor(pairing, entry.player)" />
      <p>
        <bdi class="clipped" translate="no">{{ nameOf(opponentIn(pairing, entry.player)) }}</bdi>
        <small class="muted"
          >{{ resultText(pairing, "decidedBy") }}{{ pairing.corrected ? ` · ${t("result.corrected")}` : "" }}</small
        >
      </p>
      <PairingLink :pairing :round />
    </li>
  </ol>
  <template v-if="!event.over">
    <RouterLink class="btn small" :to="`/e/${event.id}/follow/${entry.player}`" target="_blank"
      ><AppIcon name="radio" />{{ t("player.follow") }}</RouterLink
    >
    <div v-if="isOrganiser" class="row desk">
      <p class="muted">
        <template v-if="entry.status !== 'in'">{{ t("player.unpaired") }}</template>
        <template v-else-if="isAtTable">{{ t("player.forfeits") }}</template>
        <template v-else>{{ t("player.dropNote") }}</template>
      </p>
      <EntryActions :entry />
    </div>
  </template>
</template>

<style scoped>
.who {
  --face: 60px;
  gap: 14px;
}
dl {
  display: flex;
  flex: 1;
  justify-content: space-between;
  gap: 8px;
}
dd {
  font: 700 28px var(--display);
}
.ties {
  padding-left: 10px;
  border-left: 3px solid var(--decision);
  overflow-wrap: anywhere;
}
li {
  gap: 10px;
  min-height: 46px;
  border-top: 1px solid var(--panel-line);
}
li .caption {
  min-width: 26px;
}
li p {
  display: grid;
  flex: 1;
  min-width: 0;
}
li bdi {
  justify-self: start;
  max-width: 100%;
  font-size: 16px;
  font-weight: 700;
}
small {
  font-size: 13px;
}
.desk {
  flex-wrap: wrap;
}
.desk p {
  flex: 1 1 180px;
}
</style>
