<script setup lang="ts">
import { DECK_LIMITS, FACES, type Archetype, type ChallengeEntry, type VariableEntry } from "@hvt/rules";
import { t } from "@hvt/text/words/workshop";
import { computed } from "vue";
import DieFace from "../../art/DieFace.vue";
import { TAG_NAMES } from "../../cards/card-text.ts";
import RichText from "../../ui/RichText.ts";
import { standardCard } from "../edits.ts";
import ArchetypeChips from "./ArchetypeChips.vue";
import { patched, toggled } from "./lists.ts";
import NumberChoice from "./NumberChoice.vue";
import SelectField from "./SelectField.vue";
import TextField from "./TextField.vue";

const { card } = defineProps<{ card: ChallengeEntry }>();
const emit = defineEmits<{ set: [fields: Partial<ChallengeEntry>] }>();
const printed = computed(() => standardCard("challenges", card.id) as ChallengeEntry | undefined);

const tags = () =>
  [
    [null, t("challenge.noMark")],
    ["crit-fail", TAG_NAMES["crit-fail"]],
    ["crit-success", TAG_NAMES["crit-success"]],
  ] as const;

/** An archetype has one rating, so it leaves the other list. */
function rate(rating: "good" | "ordinary", archetype: Archetype): void {
  const others = (list: readonly Archetype[]) => list.filter((each) => each !== archetype);
  emit("set", { good: others(card.good), ordinary: others(card.ordinary), [rating]: toggled(card[rating], archetype) });
}

function setVariable(index: number, fields: Partial<VariableEntry>): void {
  emit("set", { variables: patched(card.variables, index, fields) });
}

const skillsIn = (text: string) => text.split(/[,、，]/).flatMap((skill) => skill.trim() || []);

function checkFocus(text: string): string | undefined {
  const skills = skillsIn(text);
  if (skills.length > DECK_LIMITS.skills) return t("challenge.skillCount", { most: DECK_LIMITS.skills });
  const isLong = skills.some(({ length }) => length > DECK_LIMITS.name);
  return isLong ? t("challenge.skillLength", { most: DECK_LIMITS.name }) : undefined;
}
</script>

<template>
  <div class="fields">
    <TextField :label="t('field.name')" :value="card.name" required @change="emit('set', { name: $event })" />
    <TextField
      :label="t('challenge.focus')"
      :value="card.skillFocus?.join(', ')"
      :most="DECK_LIMITS.text"
      :check="checkFocus"
      @change="emit('set', { skillFocus: skillsIn($event) })"
    />
  </div>
  <label class="check">
    <input type="checkbox" :checked="card.initiative" @change="emit('set', { initiative: !card.initiative })" />
    <span><RichText :parts="t.rich('challenge.initiative')" /></span>
  </label>
  <ArchetypeChips :label="t('challenge.good')" :chosen="card.good" @press="rate('good', $event)" />
  <ArchetypeChips :label="t('challenge.ordinary')" :chosen="card.ordinary" @press="rate('ordinary', $event)" />
  <fieldset class="labelled">
    <legend class="caption">{{ t("challenge.variables") }}</legend>
    <div v-for="({ text, threshold, tag }, index) in card.variables" :key="index" class="variable">
      <DieFace :die="FACES[index] ?? 1" />
      <TextField
        class="words"
        :label="t('challenge.variable', { number: index + 1 })"
        hide-label
        :value="text"
        :most="DECK_LIMITS.text"
        @change="setVariable(index, { text: $event })"
      />
      <NumberChoice
        class="number"
        :label="t('challenge.threshold', { number: index + 1 })"
        :value="threshold"
        :printed="printed?.variables[index]?.threshold"
        :range="DECK_LIMITS.threshold"
        needs
        @change="setVariable(index, { threshold: $event })"
      />
      <SelectField
        :label="t('challenge.mark', { number: index + 1 })"
        hide-label
        :value="tag ?? null"
        :choices="tags()"
        @change="setVariable(index, { tag: $event })"
      />
    </div>
    <p class="muted">{{ t("challenge.marks") }}</p>
  </fieldset>
</template>

<style scoped>
.variable {
  display: grid;
  grid-template-columns: 26px minmax(0, 1fr) 180px 100px;
  align-items: center;
  gap: 6px;
}
.variable > svg {
  font-size: 26px;
}
@container (width < 560px) {
  .variable {
    grid-template-columns: 26px minmax(0, 1fr) 100px;
    margin-bottom: 10px;
  }
  .words {
    grid-column: 2 / 4;
  }
  .number {
    grid-column: 1 / 3;
  }
}
</style>
