<script setup lang="ts">
import { levelOf } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import OperatorCard from "../cards/OperatorCard.vue";
import TargetCard from "../cards/TargetCard.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import MissionBrief from "./setup/MissionBrief.vue";
import { useTable } from "./state/table.ts";

const { position } = useTable();
</script>

<template>
  <ModalDialog :title="t('briefing')" :width="880">
    <MissionBrief />
    <div class="cards">
      <OperatorCard v-for="{ id, heals } in position.team" :id :key="id" :heals skills />
      <TargetCard v-if="position.target" :id="position.target" :hp="position.hp" :full="levelOf(position).hp" />
    </div>
  </ModalDialog>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(150px, 190px));
  gap: 12px;
}
@media (width < 900px) {
  .cards {
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
  }
}
</style>
