<script setup lang="ts">
import type { MaybeChallenge } from "@hvt/rules";
import { t } from "@hvt/text/words/debrief";
import { computed } from "vue";
import ChallengeCard from "../../cards/ChallengeCard.vue";
import { useDeck } from "../../ui/deck.ts";

const { played, better } = defineProps<{ played: readonly MaybeChallenge[]; better: readonly MaybeChallenge[] }>();
const deck = useDeck();

type Mark = "out" | "moved" | "new" | null;

const marked = (cards: readonly MaybeChallenge[], markOf: (id: string, slot: number) => Mark) =>
  cards.flatMap((id, slot) => (id ? { id, mark: markOf(id, slot) } : []));

const drafts = computed(() => ({
  played: marked(played, (id) => (better.includes(id) ? null : "out")),
  better: marked(better, (id, slot) => (played[slot] === id ? null : played.includes(id) ? "moved" : "new")),
}));
</script>

<template>
  <div class="drafts">
    <div v-for="(cards, which) in drafts" :key="which">
      <p class="caption">{{ t(`compared.${which}`) }}</p>
      <ol :aria-label="t(`draftOf.${which}`)">
        <li v-for="{ id, mark } in cards" :key="id">
          <ChallengeCard :id :dimmed="mark === 'out'" aria-hidden="true" />
          <span class="words">
            <b class="name">{{ deck.challenges.get(id).name }}</b>
            <span v-if="mark" class="mark" :class="mark">{{ t(`mark.${mark}`) }}</span>
          </span>
        </li>
      </ol>
    </div>
  </div>
</template>

<style scoped>
.drafts {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 3vw;
}
ol {
  display: grid;
  gap: 6px;
  margin-top: 6px;
}
li {
  position: relative;
}
.mark {
  padding: 1px 6px;
  border-radius: 5px;
  background: var(--text);
  color: var(--ink);
  font: 700 13px/16px var(--display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
.new {
  background: var(--clear);
}
.out {
  background: var(--hvt);
}
@media (width >= 1000px) {
  ol {
    grid-template-columns: repeat(5, minmax(0, 112px));
  }
  .name {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .mark {
    position: absolute;
    top: -4px;
    right: -2px;
    box-shadow: 0 0 0 2px var(--ink);
  }
}
@media (width < 1000px) {
  li {
    --card-width: 38px;
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .words {
    display: grid;
    justify-items: start;
    gap: 2px;
  }
  .name {
    font: 700 14px/1 var(--display);
    text-transform: uppercase;
  }
}
</style>
