<script setup lang="ts">
import { TOURNAMENT } from "@hvt/protocol";
import { sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/tournaments";
import { computed } from "vue";
import Bot from "~icons/lucide/bot";
import { preferences } from "../device/preferences.ts";
import AppIcon from "../ui/AppIcon.vue";
import RichText from "../ui/RichText.ts";
import { isolate } from "../ui/wording.ts";
import { useEvent } from "./context.ts";
import DeskQueue from "./DeskQueue.vue";
import { absentees, contenders, idlePlayer, tablesPlaying } from "./facts.ts";
import { tournaments } from "./server.ts";
import TimeLeft from "./TimeLeft.vue";
import { stillPlayingText } from "./wording.ts";

const { event, you, task, act, open, localTime } = useEvent();
const { id } = event.value;

const round = computed(() => event.value.rounds.length);
const playing = computed(() => tablesPlaying(event.value));
const field = computed(() => contenders(event.value).length);
const hasMoreRounds = computed(() => playing.value === 0 || round.value < event.value.plannedRounds);
const isBracketDrawn = computed(() => event.value.system === "knockout" && round.value > 0);
const obstacle = computed(() => {
  if (playing.value > 0) return stillPlayingText(playing.value);
  const isWalkover = isBracketDrawn.value && field.value > 0;
  return field.value < TOURNAMENT.fewestPlayers && !isWalkover
    ? t("desk.tooFew", { fewest: TOURNAMENT.fewestPlayers })
    : "";
});
const waiting = computed(() => event.value.entries.filter(({ status }) => status === "waiting"));
const gone = computed(() => event.value.entries.filter(({ status }) => status === "left" || status === "dropped"));
const oddSeat = computed(() => {
  const idle = idlePlayer(event.value);
  if (idle) return t("desk.bye", { name: isolate(idle.name) });
  const canBotSitOut = event.value.system === "swiss" && contenders(event.value).some(({ bot }) => bot);
  const isFillable = hasMoreRounds.value && !isBracketDrawn.value && !canBotSitOut;
  return field.value % 2 === 1 && isFillable ? t("desk.odd") : "";
});

function start(): void {
  if (!obstacle.value) void act(() => tournaments.startRound(id));
}

/** The box shows what the server has, so it is ticked by the answer and not by the press. */
function toggleAuto(): void {
  void act(() => tournaments.adjust(id, { auto: !event.value.auto }));
}
</script>

<template>
  <section class="panel stack" aria-labelledby="desk">
    <div class="stack part">
      <div class="row">
        <h2 id="desk" class="caption">{{ t("desk.title") }}</h2>
        <button v-if="!you" class="btn small" @click="open({ kind: 'check-in' })">{{ t("desk.play") }}</button>
        <button class="btn small" @click="open({ kind: 'settings' })">
          <AppIcon name="settings" />{{ t("desk.manage") }}
        </button>
      </div>
      <div class="round">
        <button v-if="hasMoreRounds" class="btn go" :aria-disabled="!!obstacle || task.busy" @click="start">
          <AppIcon name="play" solid />{{ t("desk.start", { round: round + 1 }) }}
        </button>
        <div class="words">
          <p v-if="event.nextRoundAt">
            <RichText :parts="t.rich('desk.startsIn')"
              ><template #time><TimeLeft :until="localTime(event.nextRoundAt)" /></template
            ></RichText>
          </p>
          <p v-else-if="!hasMoreRounds">{{ sentencesText([t("desk.last"), obstacle]) }}</p>
          <p v-else>{{ obstacle || t("desk.toPair", { count: field }) }}</p>
          <label v-if="hasMoreRounds" class="check"
            ><input type="checkbox" :checked="event.auto" @click.prevent="toggleAuto" />{{ t("desk.auto") }}</label
          >
        </div>
      </div>
    </div>
    <div class="stack part chores">
      <DeskQueue :title="t('desk.waiting')" :entries="waiting" />
      <DeskQueue v-if="hasMoreRounds" :title="t('desk.absent')" :entries="absentees(event)" />
      <div v-if="oddSeat" class="row item">
        <p>{{ oddSeat }}</p>
        <button class="btn small" @click="open({ kind: 'bot' })">
          <Bot aria-hidden="true" />{{ t("desk.addBot") }}
        </button>
      </div>
      <details v-if="round > 0 && gone.length > 0" class="item">
        <summary>{{ t("desk.gone", { count: gone.length }) }}</summary>
        <DeskQueue :title="t('desk.unpaired')" :entries="gone" />
      </details>
      <p v-if="!preferences.handle" class="muted item">
        <RichText :parts="t.rich('desk.guest')"
          ><template #link="{ text }"
            ><RouterLink :to="{ path: '/account', query: { way: 'register', then: $route.path } }">{{
              text
            }}</RouterLink></template
          ></RichText
        >
      </p>
    </div>
  </section>
</template>

<style scoped>
.part {
  gap: 10px;
}
.chores:empty {
  display: none;
}
section {
  gap: 10px 48px;
  padding: 10px 16px 14px;
  border-color: #6b5a37;
}
h2 {
  color: var(--brass);
  font-size: 16px;
}
.row > :first-child {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
.round {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px 16px;
}
.round > * {
  flex: 1 1 240px;
}
.words p {
  font-size: 16px;
}
.check {
  margin-bottom: -8px;
}
summary {
  margin-block: -10px;
  padding-block: 13px;
  font-weight: 700;
  cursor: pointer;
}
.item {
  padding-top: 10px;
  border-top: 1px solid var(--panel-line);
}
@media (width >= 1100px) {
  section {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
  .chores {
    align-content: center;
  }
  .chores > :first-child {
    padding-top: 0;
    border-top: 0;
  }
}
</style>
