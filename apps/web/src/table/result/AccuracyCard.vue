<script setup lang="ts">
import { chancePoints } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/debrief";
import { computed } from "vue";
import AppIcon from "../../ui/AppIcon.vue";
import RichText from "../../ui/RichText.ts";
import { percent, SIDE_NAMES } from "../../ui/wording.ts";
import { callPlace } from "./calls.ts";
import type { Performance } from "./debrief.ts";
import DecisionList from "./DecisionList.vue";
import GradeTally from "./GradeTally.vue";
import { costliestFirst } from "./mistakes.ts";
import { luckKind } from "./story.ts";

const { player } = defineProps<{ player: Performance }>();

const moves = computed(() => player.calls.filter(({ kind }) => kind !== "forfeit"));
const costly = computed(() => costliestFirst(player.calls).length);
const forfeitNote = computed(() => {
  const forfeit = player.calls.find(({ kind, cost }) => kind === "forfeit" && cost > 0);
  if (forfeit?.played.type !== "forfeit") return "";
  const gap = chancePoints(forfeit.before, forfeit.cost);
  return forfeit.played.reason === "resign" ? t("accuracy.resigning", { gap }) : t("accuracy.timeout", { gap });
});
</script>

<template>
  <section class="panel" :class="{ mine: player.mine }" :aria-label="t('accuracy.of', { name: player.name })">
    <div class="top">
      <div class="words">
        <p class="caption">
          {{ player.name }}<template v-if="player.mine"> · {{ common("you") }}</template>
        </p>
        <h2 v-if="player.score.accuracy === null" class="heading">{{ t("accuracy.noStake") }}</h2>
        <h2 v-else class="heading">
          <RichText :parts="t.rich(`luck.${luckKind(player.luck)}`, { figure: percent(player.score.accuracy) })"
            ><template #big="{ text }"
              ><span class="figure">{{ text }}</span></template
            ></RichText
          >
        </h2>
        <p v-if="player.score.accuracy === null" class="muted">{{ t("accuracy.noFigure") }}</p>
        <p v-if="player.legs.length > 1" class="legs">
          <span v-for="{ leg, side, score } in player.legs" :key="side">
            <RichText
              :parts="
                t.rich('accuracy.leg', {
                  leg: leg ?? 1,
                  side: SIDE_NAMES[side],
                  figure: score.accuracy === null ? t('accuracy.legNoStake') : percent(score.accuracy),
                })
              "
            />
          </span>
        </p>
        <p v-if="forfeitNote">{{ forfeitNote }}</p>
      </div>
      <div v-if="player.worst" class="again">
        <button class="btn small" :class="{ teal: player.mine }" @click="player.worst.retry">
          <AppIcon name="rotate-ccw" />{{ t("retry") }}
        </button>
        <small class="muted">
          {{ callPlace(player.worst) }}
        </small>
      </div>
    </div>
    <GradeTally v-if="moves.length" :decisions="moves" />
    <details v-if="costly">
      <summary>{{ t("accuracy.look", { count: costly }) }}</summary>
      <DecisionList :calls="player.calls" />
    </details>
  </section>
</template>

<style scoped>
section {
  display: grid;
  flex: 1 1 340px;
  align-content: start;
  gap: 4px;
  min-width: 0;
  padding: 14px 18px;
  overflow-wrap: anywhere;
}
section:has(details) {
  padding-bottom: 2px;
}
.mine {
  border-color: var(--decision);
}
.top {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 12px;
}
.words {
  flex: 1 1 300px;
}
h2 {
  font-size: 28px;
}
.figure {
  color: var(--decision);
  font-size: 2em;
}
.legs {
  display: flex;
  flex-wrap: wrap;
  gap: 0 16px;
  font-size: 15px;
}
.again {
  display: flex;
  flex-flow: column wrap;
  align-items: center;
  gap: 6px 10px;
}
small {
  font-size: 13px;
}
summary {
  padding-block: 13px;
  color: var(--muted);
  cursor: pointer;
}
@media (width < 900px) {
  section {
    padding-inline: 12px;
  }
  h2 {
    font-size: 23px;
  }
  .again {
    flex-direction: row;
    margin-bottom: 6px;
  }
}
</style>
