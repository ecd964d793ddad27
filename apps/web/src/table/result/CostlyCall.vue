<script setup lang="ts">
import { actingOperator } from "@hvt/rules";
import { callsign } from "@hvt/text";
import { t } from "@hvt/text/words/debrief";
import { computed } from "vue";
import AppIcon from "../../ui/AppIcon.vue";
import CallExplained from "./CallExplained.vue";
import { callStage } from "./calls.ts";
import type { Call } from "./debrief.ts";
import GradeMark from "./GradeMark.vue";
import type { Mistake } from "./mistakes.ts";

const { mistake } = defineProps<{ mistake: Mistake<Call> }>();
const call = computed(() => mistake.call);

const aside = computed(() => {
  const { best, before } = call.value;
  const [operator, owner] = best ? [actingOperator(best), mistake.otherOwnerOf?.(best)] : [];
  return operator && owner ? t("call.owner", { operator: callsign(before.deck, operator), ...owner }) : "";
});
</script>

<template>
  <article class="stack" :class="{ wide: call.kind === 'arrange' }">
    <div class="row">
      <GradeMark :grade="call.grade" />
      <b class="title">{{ t("call.costliest", mistake.whose) }} · {{ callStage(call.before) }}</b>
      <button class="btn small" @click="call.see"><AppIcon name="play" solid />{{ t("call.see") }}</button>
    </div>
    <CallExplained :before="call.before" :decision="call" />
    <p v-if="aside">{{ aside }}</p>
  </article>
</template>

<style scoped>
article {
  flex: 1 1 340px;
  gap: 6px;
  min-width: 0;
  padding: 10px 14px;
  border-radius: 12px;
  background: #17234a;
  overflow-wrap: anywhere;
}
.wide {
  flex-basis: 100%;
}
.row {
  gap: 10px;
  font-size: 16px;
}
.title {
  flex: 1;
}
.btn {
  flex: none;
}
@media (width < 480px) {
  .row {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 2px;
  }
  .title {
    flex-basis: 100%;
    order: 1;
  }
}
</style>
