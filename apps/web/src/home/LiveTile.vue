<script setup lang="ts">
import type { FinishedMatch, ListedMatch } from "@hvt/protocol";
import { GAUNTLET_LENGTH, levelOf } from "@hvt/rules";
import { dateText, DIFFICULTY_NAMES } from "@hvt/text";
import { t } from "@hvt/text/words/home";
import { computed } from "vue";
import { plainName } from "../cards/card-text.ts";
import CardBack from "../cards/CardBack.vue";
import ChallengeCard from "../cards/ChallengeCard.vue";
import HitPoints from "../cards/HitPoints.vue";
import TargetCard from "../cards/TargetCard.vue";
import { foldMatch } from "../session/record.ts";
import { seriesPath } from "../session/series.ts";
import { verdictOf } from "../session/verdict.ts";
import AppIcon from "../ui/AppIcon.vue";
import { provideDeck } from "../ui/deck-faces.ts";
import { matchTitle, stageText } from "../ui/wording.ts";

const { match } = defineProps<{ match: ListedMatch | FinishedMatch }>();
const WHEN = { weekday: "short", hour: "2-digit", minute: "2-digit" } as const;
const folded = computed(() => foldMatch(match.record));
const position = computed(() => folded.value.position);
const verdict = computed(() => verdictOf(folded.value, match.series));
const stage = computed(
  () => (match.series ? `${t("live.leg", { leg: match.series.leg })} · ` : "") + stageText(position.value),
);
const path = computed(() => (verdict.value && match.series ? seriesPath(match.series.id) : `/m/${match.id}`));
provideDeck(() => position.value.deck);
const gauntlet = computed(() =>
  Array.from({ length: GAUNTLET_LENGTH }, (_, slot) => position.value.gauntlet[slot] ?? null),
);
const level = computed(() => levelOf(position.value));
</script>

<template>
  <RouterLink class="panel" :to="path">
    <span class="target" aria-hidden="true"
      ><TargetCard v-if="position.target" :id="position.target" /><CardBack v-else
    /></span>
    <span class="facts">
      <span class="row"
        ><b class="clipped">{{ matchTitle(match.record) }}</b
        ><span v-if="'watching' in match" class="muted"
          ><AppIcon name="eye" /> <span aria-hidden="true">{{ match.watching }}</span><span class="spoken">{{
            t("live.watching", { count: match.watching })
          }}</span></span
        ></span
      >
      <span class="muted clipped"
        >{{ position.target ? `${plainName(position.deck.targets.get(position.target).name)} · ` : ""
        }}{{ DIFFICULTY_NAMES[position.difficulty] }}{{ position.deck.file ? ` · ${t("live.changedDeck")}` : ""
        }}{{ "endedAt" in match ? ` · ${dateText(match.endedAt, WHEN)}` : "" }}</span
      >
      <span class="row" aria-hidden="true">
        <span class="cards"
          ><template v-for="(id, slot) in gauntlet" :key="slot"
            ><ChallengeCard v-if="id" :id :dimmed="slot < position.cleared" /><CardBack v-else /></template
        ></span>
        <HitPoints class="hp" :hp="position.hp" :full="level.hp" />
      </span>
      <span class="row"
        ><span class="clipped">{{ verdict || stage }}</span
        ><span class="watch"
          >{{ verdict ? t("action.replay") : t("action.watch") }} <AppIcon name="chevron-right" /></span
      ></span>
    </span>
  </RouterLink>
</template>

<style scoped>
a {
  position: relative;
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 12px;
  color: var(--text);
  font-size: 13px;
  text-decoration: none;
}
a:hover {
  border-color: var(--control-line);
}
a > .target {
  flex: none;
  width: 84px;
}
.facts {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 5px;
  min-width: 0;
}
.row {
  justify-content: space-between;
  white-space: nowrap;
}
b {
  font: 700 21px/1.1 var(--display);
}
.cards {
  --card-width: 25px;
  display: flex;
  gap: 3px;
}
.cards :deep(.bolt),
.hp > :deep(span:last-child) {
  display: none;
}
.watch {
  color: var(--operators);
  font-weight: 700;
}
</style>
