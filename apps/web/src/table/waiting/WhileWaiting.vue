<script setup lang="ts">
import { actorOf, inConfrontation } from "@hvt/rules";
import { targetName } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { computed, ref } from "vue";
import AppIcon from "../../ui/AppIcon.vue";
import NeedsRows from "../parts/NeedsRows.vue";
import { useTable } from "../state/table.ts";
import AheadDialog from "./AheadDialog.vue";
import { attackRows, stakesOf } from "./outlook.ts";

const { position, myTurn, playing } = useTable();
const studying = ref(false);

const waiting = computed(() => {
  const actor = actorOf(position.value);
  return !myTurn.value && !playing.value && actor !== null && actor !== "chance";
});
</script>

<template>
  <section v-if="waiting" :aria-label="t('ahead.meanwhile')">
    <p>{{ stakesOf(position) }}</p>
    <div v-if="!inConfrontation(position)" class="against wide-only">
      <h2 class="caption">{{ t("toHit", { target: targetName(position) }) }}</h2>
      <NeedsRows :rows="attackRows(position)" />
    </div>
    <button class="btn small" @click="studying = true"><AppIcon name="eye" />{{ t("ahead.look") }}</button>
  </section>
  <AheadDialog v-if="studying" @close="studying = false" />
</template>

<style scoped>
section {
  display: grid;
  gap: 8px;
  padding: 10px;
  border: 1px solid var(--panel-line);
  border-radius: 12px;
  background: var(--panel);
}
.against {
  display: grid;
  gap: 4px;
}
.rows {
  overflow: hidden;
  border-radius: 7px;
}
.btn {
  box-shadow: none;
}
@media (height < 800px) {
  .against {
    display: none;
  }
}
@media (width < 900px) {
  section {
    flex: 1 1 100%;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: 0;
    border: 0;
    background: none;
    font-size: 13px;
    line-height: 1.2;
  }
}
@media (width < 900px) and (height < 480px) {
  section {
    flex: 2;
  }
}
</style>
