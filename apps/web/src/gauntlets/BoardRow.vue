<script setup lang="ts">
import type { BoardRun } from "@hvt/protocol";
import { callsign, type ChallengeId } from "@hvt/rules";
import { shownName } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/gauntlets";
import { computed } from "vue";
import OutcomeStamp from "../table/parts/OutcomeStamp.vue";
import { useDeck } from "../ui/deck.ts";
import HandleMark from "../ui/HandleMark.vue";
import RichText from "../ui/RichText.ts";
import { runAccuracy } from "./run-accuracy.ts";
import { fateText } from "./wording.ts";

const { run, cards } = defineProps<{
  run: BoardRun;
  /** Without them, the row tells nothing of how the run went. */
  cards: readonly ChallengeId[] | null;
  own: boolean;
}>();
const deck = useDeck();
const slots = computed(() => (cards ?? []).map((id, slot) => ({ id, met: run.result?.encounters[slot] })));
</script>

<template>
  <li class="panel run" :class="{ own }">
    <b class="place">{{ run.place }}</b>
    <div class="who">
      <p class="row">
        <HandleMark v-if="run.handle" :handle="run.handle" /><b v-else class="clipped"
          ><bdi translate="no">{{ shownName(run.name) }}</bdi></b
        ><span v-if="own" class="pill">{{ common("you") }}</span>
      </p>
      <template v-if="cards && run.result">
        <p :class="{ won: run.result.standing.targetDown }">{{ fateText(run.result) }}</p>
        <p class="muted">
          <RichText :parts="t.rich('accuracy', { accuracy: runAccuracy(run.result) })" />
        </p>
      </template>
    </div>
    <ol v-if="cards" class="course">
      <li v-for="{ id, met } in slots" :key="id">
        <span class="muted name">{{ deck.challenges.get(id).name }}</span>
        <template v-if="met">
          <OutcomeStamp :outcome="met.outcome" />
          <span class="clipped">{{ callsign(deck, met.operator) }}</span>
          <span class="muted">{{ t("rolled", { die: met.die }) }}</span>
        </template>
        <span v-else class="muted">{{ t("notFaced") }}</span>
      </li>
    </ol>
    <RouterLink
      v-if="cards && run.id"
      class="btn small"
      :to="`/m/${run.id}?step=0`"
      :aria-label="t('replayOf', { name: shownName(run.name) })"
      >{{ common("replay") }}</RouterLink
    >
  </li>
</template>

<style scoped>
.run {
  position: relative;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 8px 12px;
  padding: 8px 12px 10px;
}
.own {
  border-color: var(--operators);
}
.place {
  min-width: 32px;
  font: 700 26px var(--display);
  text-align: center;
}
.who > .row {
  font-size: 17px;
}
.won {
  color: var(--clear);
}
.muted :deep(b) {
  color: var(--text);
}
.btn {
  grid-area: 1 / -2;
}
.course {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: minmax(0, 1fr) auto auto auto;
  gap: 4px 8px;
  font-size: 12px;
}
.course li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}
.course .clipped {
  max-width: 100%;
}
.course .name {
  overflow-wrap: anywhere;
}
@media (width >= 900px) {
  .run:has(.course) {
    grid-template-columns: auto 230px minmax(0, 1fr) 84px;
  }
  .course {
    grid-column: 3;
    grid-template-columns: repeat(5, minmax(0, 1fr));
  }
  .course li {
    grid-column: auto;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    gap: 2px;
    text-align: center;
  }
}
</style>
