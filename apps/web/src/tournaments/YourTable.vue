<script setup lang="ts">
import { TOURNAMENT, type Entry, type Pairing } from "@hvt/protocol";
import { shownName } from "@hvt/text";
import { t } from "@hvt/text/words/pairings";
import { computed } from "vue";
import { attending } from "../session/attending.ts";
import AppIcon from "../ui/AppIcon.vue";
import RichText from "../ui/RichText.ts";
import { useEvent } from "./context.ts";
import EntryEmblem from "./EntryEmblem.vue";
import { opponentIn } from "./facts.ts";
import TimeLeft from "./TimeLeft.vue";
import { roundName } from "./wording.ts";

const { you, pairing } = defineProps<{ you: Entry; pairing: Pairing }>();
const { event, entryOf, localTime } = useEvent();

const opponent = computed(() => entryOf(opponentIn(pairing, you.player)));
const hasBeen = computed(() => attending.value?.reached === pairing.series);
const deadline = computed(() => localTime((event.value.roundStartedAt ?? 0) + TOURNAMENT.noShowSeconds * 1000));
</script>

<template>
  <div class="versus">
    <div class="row faces" aria-hidden="true">
      <EntryEmblem :entry="you" /><span class="stencil">{{ t("call.versus") }}</span
      ><EntryEmblem v-if="opponent" :entry="opponent" />
    </div>
    <div class="words">
      <p class="caption">
        {{ roundName(event, event.rounds.length) }} · {{ t("call.table", { table: pairing.table }) }}
      </p>
      <h2 class="heading">
        <RichText :parts="t.rich('call.opponent', { other: shownName(opponent?.name ?? '') })"
          ><template #name="{ text }"
            ><bdi translate="no">{{ text }}</bdi></template
          ></RichText
        >
      </h2>
      <p v-if="hasBeen" class="muted">{{ t("call.going") }}</p>
      <p v-else class="muted">
        {{ t("call.taking") }}
        <RichText v-if="deadline > Date.now()" :parts="t.rich('call.kept')"
          ><template #time><TimeLeft :until="deadline" /></template
        ></RichText>
      </p>
    </div>
    <RouterLink class="btn go" :to="`/m/${pairing.series}`"
      ><AppIcon name="play" solid />{{ hasBeen ? t("call.return") : t("call.go") }}</RouterLink
    >
  </div>
</template>

<style scoped>
.versus {
  --face: 60px;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 14px 20px;
}
.faces span {
  color: var(--brass);
  font-size: 24px;
}
.words {
  display: grid;
  flex: 9 1 170px;
  gap: 4px;
  min-width: 0;
}
h2 {
  font-size: 30px;
}
.btn {
  flex: 1 1 280px;
}
@media (width < 900px) {
  .versus {
    --face: 44px;
    column-gap: 14px;
  }
  h2 {
    font-size: 24px;
  }
}
</style>
