<script setup lang="ts">
import { levelOf } from "@hvt/rules";
import { worded } from "@hvt/text";
import { t } from "@hvt/text/words/broadcast";
import { computed } from "vue";
import CardBack from "../cards/CardBack.vue";
import ChallengeCard from "../cards/ChallengeCard.vue";
import TargetCard from "../cards/TargetCard.vue";
import { useTable } from "../table/state/table.ts";

const { position } = useTable();
const scenario = computed(
  () => position.value.scenario && worded(position.value.deck).scenarios.get(position.value.scenario),
);
</script>

<template>
  <section :aria-label="t('setup')">
    <template v-if="position.target">
      <ol class="hand" :aria-label="t('hand')">
        <li v-for="(id, index) in position.hand" :key="index"><ChallengeCard v-if="id" :id /><CardBack v-else /></li>
      </ol>
      <TargetCard :id="position.target" class="target" :full="levelOf(position).hp" />
    </template>
    <template v-else>
      <p v-if="scenario">
        <b class="stencil">{{ scenario.name }}</b>
        <span class="muted">{{ scenario.place }} · {{ scenario.goal }}</span>
      </p>
      <ol v-if="position.shortlist" class="shortlist" :aria-label="t('shortlist')">
        <li v-for="id in position.shortlist" :key="id"><TargetCard :id /></li>
      </ol>
    </template>
  </section>
</template>

<style scoped>
section {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 36px;
  padding: 12px var(--edge);
}
ol {
  display: flex;
  flex: none;
  gap: 14px;
}
li {
  width: min(148px, 100cqh / 1.4);
}
.shortlist li,
section > .target {
  width: min(176px, 100cqh / 1.4);
}
p {
  display: grid;
  gap: 12px;
  font-size: 22px;
}
p b {
  font-size: 46px;
}
p:only-child {
  text-align: center;
}
p:only-child b {
  font-size: min(84px, 9vw);
}
@media (width < 900px) {
  section {
    flex-direction: column;
    gap: 10px;
  }
  ol {
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  li {
    width: 84px;
  }
  .shortlist li,
  section > .target {
    width: 116px;
  }
  p b {
    font-size: 28px;
  }
}
</style>
