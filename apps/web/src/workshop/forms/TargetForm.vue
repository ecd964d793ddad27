<script setup lang="ts">
import { DECK_LIMITS, shortName, type Archetype, type TargetEntry } from "@hvt/rules";
import { t } from "@hvt/text/words/workshop";
import { computed } from "vue";
import { notify } from "../../ui/notice.ts";
import { standardCard } from "../edits.ts";
import ArchetypeChips from "./ArchetypeChips.vue";
import { patched, toggled } from "./lists.ts";
import NumberChoice from "./NumberChoice.vue";
import TextField from "./TextField.vue";

const { card } = defineProps<{ card: TargetEntry }>();
const emit = defineEmits<{ set: [fields: Partial<TargetEntry>] }>();
const printed = computed(() => standardCard("hvts", card.id) as TargetEntry | undefined);

/** A short name that came from the name follows it. */
function rename(name: string): void {
  emit("set", { name, ...(card.surname === shortName(card.name) && { surname: shortName(name) }) });
}

function setWeakness(fields: Partial<TargetEntry["vulnerability"]>): void {
  emit("set", { vulnerability: { ...card.vulnerability, ...fields } });
}

function toggle(archetype: Archetype): void {
  const archetypes = toggled(card.vulnerability.archetypes, archetype);
  if (archetypes.length > 0) setWeakness({ archetypes });
  else notify(() => t("target.lastWeakness"));
}
</script>

<template>
  <div class="fields">
    <TextField class="broad" :label="t('field.name')" :value="card.name" required @change="rename" />
    <TextField :label="t('target.surname')" :value="card.surname" required @change="emit('set', { surname: $event })" />
  </div>
  <TextField :label="t('target.role')" :value="card.role" @change="emit('set', { role: $event })" />
  <ArchetypeChips :label="t('target.weakTo')" :chosen="card.vulnerability.archetypes" @press="toggle" />
  <div class="fields">
    <TextField
      :label="t('target.weakSkill')"
      :value="card.vulnerability.skill"
      required
      @change="setWeakness({ skill: $event })"
    />
    <div class="labelled">
      <span class="caption">{{ t("target.hitOn") }}</span>
      <NumberChoice
        :label="t('target.hitOn')"
        :value="card.vulnerability.threshold"
        :printed="printed?.vulnerability.threshold"
        :range="DECK_LIMITS.vulnerability"
        :step="2"
        needs
        @change="setWeakness({ threshold: $event })"
      />
    </div>
  </div>
  <fieldset class="labelled">
    <legend class="caption">{{ t("target.attacks") }}</legend>
    <div v-for="({ name, threshold }, index) in card.attacks" :key="index" class="attack">
      <TextField
        :label="t('target.attack', { number: index + 1 })"
        hide-label
        :value="name"
        required
        @change="emit('set', { attacks: patched(card.attacks, index, { name: $event }) })"
      />
      <NumberChoice
        :label="t('target.threshold', { number: index + 1 })"
        :value="threshold"
        :printed="printed?.attacks[index]?.threshold"
        :range="DECK_LIMITS.threshold"
        needs
        @change="emit('set', { attacks: patched(card.attacks, index, { threshold: $event }) })"
      />
    </div>
  </fieldset>
</template>

<style scoped>
.attack {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 220px;
  gap: 6px;
}
@container (width < 480px) {
  .attack {
    grid-template-columns: minmax(0, 1fr);
    margin-bottom: 10px;
  }
}
</style>
