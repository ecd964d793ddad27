<script setup lang="ts">
import { ARCHETYPES, DECK_LIMITS, type ChallengeChange, type ScenarioEntry } from "@hvt/rules";
import { ARCHETYPE_NAMES } from "@hvt/text";
import { t } from "@hvt/text/words/workshop";
import { computed } from "vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import { useBench } from "../bench.ts";
import { patched } from "./lists.ts";
import SelectField from "./SelectField.vue";
import TextField from "./TextField.vue";

const { card } = defineProps<{ card: ScenarioEntry }>();
const emit = defineEmits<{ set: [fields: Partial<ScenarioEntry>] }>();
const bench = useBench();
const deck = useDeck();

const same = () => [undefined, t("scenario.same")] as const;
const thresholds = () => [same(), [1, t("scenario.higher")], [-1, t("scenario.lower")]] as const;
const initiative = () => [same(), [true, t("scenario.has")], [false, t("scenario.lacks")]] as const;
const good = () => [
  [undefined, t("scenario.nobody")] as const,
  ...ARCHETYPES.map((id) => [id, ARCHETYPE_NAMES[id].short] as const),
];

const changes = computed(() => card.changes ?? []);
const challenges = computed(() =>
  deck.value.challenges.ids.map((id) => [id, deck.value.challenges.get(id).name] as const),
);
const untouched = computed(() =>
  bench.whole.challenges.find(({ id }) => !changes.value.some(({ challenge }) => challenge === id)),
);

function setChange(index: number, fields: Partial<ChallengeChange>): void {
  emit("set", { changes: patched(changes.value, index, fields) });
}
</script>

<template>
  <div class="fields">
    <TextField :label="t('field.name')" :value="card.name" required @change="emit('set', { name: $event })" />
    <TextField :label="t('scenario.place')" :value="card.place" @change="emit('set', { place: $event })" />
  </div>
  <TextField :label="t('scenario.goal')" :value="card.goal" @change="emit('set', { goal: $event })" />
  <TextField :label="t('scenario.twist')" :value="card.twist" @change="emit('set', { twist: $event })" />
  <fieldset class="labelled">
    <legend class="caption">{{ t("scenario.changes") }}</legend>
    <p v-if="changes.length === 0" class="muted">{{ t("scenario.noChanges") }}</p>
    <div
      v-for="(change, index) in changes"
      :key="index"
      class="change"
      role="group"
      :aria-label="t('scenario.change', { number: index + 1 })"
    >
      <div class="row">
        <SelectField
          :label="t('scenario.challenge')"
          hide-label
          :value="change.challenge"
          :choices="challenges"
          @change="setChange(index, { challenge: $event })"
        />
        <button
          type="button"
          class="icon-btn"
          :aria-label="t('scenario.remove')"
          @click="emit('set', { changes: changes.toSpliced(index, 1) })"
        >
          <AppIcon name="x" />
        </button>
      </div>
      <SelectField
        :label="t('scenario.thresholds')"
        :value="change.thresholds"
        :choices="thresholds()"
        @change="setChange(index, { thresholds: $event })"
      />
      <SelectField
        :label="t('scenario.initiative')"
        :value="change.initiative"
        :choices="initiative()"
        @change="setChange(index, { initiative: $event })"
      />
      <SelectField
        :label="t('scenario.good')"
        :value="change.good"
        :choices="good()"
        @change="setChange(index, { good: $event })"
      />
    </div>
    <button
      v-if="untouched && changes.length < DECK_LIMITS.changes"
      type="button"
      class="btn small"
      @click="emit('set', { changes: [...changes, { challenge: untouched.id, thresholds: 1 }] })"
    >
      <AppIcon name="plus" />{{ t("scenario.add") }}
    </button>
  </fieldset>
</template>

<style scoped>
.change {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 10px 6px;
  padding: 8px;
  border-radius: 9px;
  background: var(--raised);
}
.row {
  grid-column: 1 / -1;
}
.row > :first-child {
  flex: 1;
}
.btn {
  justify-self: start;
}
</style>
