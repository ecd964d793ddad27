<script setup lang="ts">
import { DECK_LIMITS, FACTIONS, shortName, type OperatorEntry } from "@hvt/rules";
import { FACTION_NAMES } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/workshop";
import { computed } from "vue";
import AppIcon from "../../ui/AppIcon.vue";
import RichText from "../../ui/RichText.ts";
import ArchetypeChips from "./ArchetypeChips.vue";
import NumberChoice from "./NumberChoice.vue";
import SelectField from "./SelectField.vue";
import TextField from "./TextField.vue";

const { card } = defineProps<{ card: OperatorEntry }>();
const emit = defineEmits<{ set: [fields: Partial<OperatorEntry>] }>();

const allegiances = () => [
  ...FACTIONS.map((id) => [id, `${id} · ${FACTION_NAMES[id]}`] as const),
  [null, common("none")] as const,
];

const skills = computed(() => Object.entries(card.skills ?? {}));
const setSkills = (list: [string, number][]) => emit("set", { skills: Object.fromEntries(list) });
const repeats = (index: number) => (text: string) =>
  skills.value.some(([skill], at) => at !== index && skill === text) ? t("operator.skillTwice") : undefined;

/** A callsign that came from the name follows it. */
function rename(name: string): void {
  emit("set", { name, ...(card.callsign === shortName(card.name) && { callsign: shortName(name) }) });
}

function addSkill(): void {
  let number = skills.value.length + 1;
  while (card.skills?.[t("operator.skill", { number })]) number++;
  setSkills([...skills.value, [t("operator.skill", { number }), 4]]);
}
</script>

<template>
  <div class="fields">
    <TextField class="broad" :label="t('field.name')" :value="card.name" required @change="rename" />
    <TextField
      :label="t('operator.callsign')"
      :value="card.callsign"
      required
      @change="emit('set', { callsign: $event })"
    />
  </div>
  <ArchetypeChips
    :label="t('operator.archetype')"
    :chosen="[card.archetype]"
    @press="emit('set', { archetype: $event })"
  />
  <SelectField
    :label="t('operator.faction')"
    :value="card.faction"
    :choices="allegiances()"
    @change="emit('set', { faction: $event })"
  />
  <div>
    <label class="check">
      <input type="checkbox" :checked="card.init" @change="emit('set', { init: !card.init })" />
      <span><RichText :parts="t.rich('operator.init')" /></span>
    </label>
    <label class="check">
      <input type="checkbox" :checked="card.generic" @change="emit('set', { generic: !card.generic })" />
      <span><RichText :parts="t.rich('operator.generic')" /></span>
    </label>
  </div>
  <fieldset class="labelled">
    <legend class="caption">{{ t("operator.skills") }}</legend>
    <div v-for="([skill, needs], index) in skills" :key="index" class="skill">
      <TextField
        :label="t('operator.skill', { number: index + 1 })"
        hide-label
        :value="skill"
        required
        :check="repeats(index)"
        @change="setSkills(skills.with(index, [$event, needs]))"
      />
      <NumberChoice
        :label="skill"
        :value="needs"
        :range="DECK_LIMITS.threshold"
        needs
        @change="setSkills(skills.with(index, [skill, $event]))"
      />
      <button
        type="button"
        class="icon-btn"
        :aria-label="t('operator.removeSkill', { skill })"
        @click="setSkills(skills.toSpliced(index, 1))"
      >
        <AppIcon name="x" />
      </button>
    </div>
    <button v-if="skills.length < DECK_LIMITS.skills" type="button" class="btn small" @click="addSkill">
      <AppIcon name="plus" />{{ t("operator.addSkill") }}
    </button>
  </fieldset>
</template>

<style scoped>
.skill {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(162px, 40%) auto;
  gap: 6px;
}
.btn {
  justify-self: start;
}
@container (width < 400px) {
  .skill {
    grid-template-columns: minmax(0, 1fr) auto;
    margin-bottom: 10px;
  }
  .skill > :first-child {
    grid-column: 1 / -1;
  }
}
</style>
