<script setup lang="ts">
import { listText } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import ModalDialog from "../../ui/ModalDialog.vue";
import { useTable } from "../state/table.ts";
import { openHeals } from "./station.ts";

const emit = defineEmits<{ close: []; heal: []; deploy: [] }>();
const { decision, mayCommand, props } = useTable();

/** In co-op, the players whose Medics could heal, unless this one can. */
const teammates = computed(() => {
  const heals = openHeals(decision.value);
  const owners = new Set(heals.flatMap(({ medic }) => props.crew?.ownerOf(medic) ?? []));
  return heals.some(mayCommand) ? "" : listText(owners, { type: "disjunction" });
});
</script>

<template>
  <ModalDialog :title="t('heal.question')" :width="420" @close="emit('close')">
    <p>
      {{ teammates ? t("heal.theirs", { names: teammates }) : t("heal.yours") }}
    </p>
    <button v-if="teammates" class="btn teal" @click="emit('close')">{{ t("heal.wait") }}</button>
    <button v-else class="btn teal" @click="emit('heal')">{{ t("heal.back") }}</button>
    <button class="btn go" @click="emit('deploy')">{{ t("heal.anyway") }}</button>
  </ModalDialog>
</template>
