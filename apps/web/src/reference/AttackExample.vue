<script setup lang="ts">
import { attackRoll, callsign, enlist, TARGET_IDS, TARGETS, type TargetId } from "@hvt/rules";
import { computed, ref } from "vue";
import { archetypeName, plainName } from "../cards/card-text.ts";
import TargetCard from "../cards/TargetCard.vue";
import DieStrip from "../rolls/DieStrip.vue";
import { attackReason } from "../rolls/roll-text.ts";

const team = (["cass-murtagh", "dario-vasquez", "amara-diallo"] as const).map(enlist);
const target = ref<TargetId>("gregor-vanchev");
const rolls = computed(() => team.map((member) => attackRoll(member, team, target.value)));
</script>

<template>
  <figure class="panel">
    <figcaption class="caption">Try it</figcaption>
    <TargetCard :id="target" />
    <div class="stack">
      <select v-model="target" class="field" aria-label="Target">
        <option v-for="id in TARGET_IDS" :key="id" :value="id">{{ plainName(TARGETS[id].name) }}</option>
      </select>
      <div v-for="roll in rolls" :key="roll.operator" class="labelled">
        <p>
          <b>{{ callsign(roll.operator) }}, {{ archetypeName(roll.operator) }}.</b>
          <span class="muted">{{ attackReason(roll, target) }}</span>
        </p>
        <DieStrip :faces="roll.faces" />
      </div>
    </div>
  </figure>
</template>

<style scoped>
figure {
  --card-width: 190px;
  --tile: 38px;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 12px 20px;
  padding: 14px;
  font-size: 14px;
  line-height: 1.3;
}
figcaption {
  width: 100%;
}
.stack {
  flex: 1 1 270px;
  gap: 8px;
}
</style>
