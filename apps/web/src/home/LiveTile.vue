<script setup lang="ts">
import type { ListedMatch } from "@hvt/protocol";
import { GAUNTLET_LENGTH, levelOf } from "@hvt/rules";
import { DIFFICULTY_NAMES } from "@hvt/text";
import { computed } from "vue";
import { plainName } from "../cards/card-text.ts";
import CardBack from "../cards/CardBack.vue";
import ChallengeCard from "../cards/ChallengeCard.vue";
import HitPoints from "../cards/HitPoints.vue";
import TargetCard from "../cards/TargetCard.vue";
import { foldMatch } from "../session/record.ts";
import AppIcon from "../ui/AppIcon.vue";
import { matchTitle, stageText } from "../ui/wording.ts";

const { match } = defineProps<{ match: ListedMatch }>();
const position = computed(() => foldMatch(match.record).position);
const gauntlet = computed(() =>
  Array.from({ length: GAUNTLET_LENGTH }, (_, slot) => position.value.gauntlet[slot] ?? null),
);
const level = computed(() => levelOf(position.value));
</script>

<template>
  <RouterLink class="panel" :to="`/m/${match.id}`">
    <span class="target" aria-hidden="true"
      ><TargetCard v-if="position.target" :id="position.target" /><CardBack v-else
    /></span>
    <span class="facts">
      <span class="row"
        ><b class="clipped">{{ matchTitle(match.record) }}</b
        ><span class="muted"
          ><AppIcon name="eye" /> {{ match.watching }}<span class="spoken"> watching</span></span
        ></span
      >
      <span class="muted clipped"
        >{{ position.target ? `${plainName(position.deck.targets.get(position.target).name)} · ` : ""
        }}{{ DIFFICULTY_NAMES[position.difficulty] }}</span
      >
      <span class="row" aria-hidden="true">
        <span class="cards"
          ><template v-for="(id, slot) in gauntlet" :key="slot"
            ><ChallengeCard v-if="id" :id :dimmed="slot < position.cleared" /><CardBack v-else /></template
        ></span>
        <HitPoints class="hp" :hp="position.hp" :full="level.hp" />
      </span>
      <span class="row"
        >{{ stageText(position) }}<span class="watch">Watch <AppIcon name="chevron-right" /></span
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
