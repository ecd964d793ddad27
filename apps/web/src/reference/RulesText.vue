<script setup lang="ts">
import { DEFAULT_OPTIONS, healRoll, levelOf, OPTION_NAMES, PRESETS, type Position } from "@hvt/rules";
import {
  ATTACK_STEPS,
  challengeSteps,
  CONFRONTATION,
  confrontationRules,
  COOP_RULE,
  departures,
  gauntletRules,
  MEDIC_RULE,
  OVERVIEW,
  setUpRules,
} from "@hvt/text";
import { computed } from "vue";
import DieStrip from "../rolls/DieStrip.vue";
import { useDeck } from "../ui/deck.ts";
import RulesInForce from "../ui/RulesInForce.vue";
import { OPTION_WORDING } from "../ui/wording.ts";
import AttackExample from "./AttackExample.vue";
import ChapterPages from "./ChapterPages.vue";
import DifficultyTable from "./DifficultyTable.vue";
import { exampleCards } from "./example-cards.ts";
import RollExample from "./RollExample.vue";
import RuleList from "./RuleList.vue";
import SettingGlossary from "./SettingGlossary.vue";

/** With a position, these are the rules in force at its table. Without, they are Standard, with every mode and option. */
const { position } = defineProps<{ position?: Position }>();
const deck = useDeck();

const CHAPTERS = [
  ["setting-up", "Setting up"],
  ["gauntlet", "The gauntlet"],
  ["medic", "The Medic"],
  ["confrontation", "The confrontation"],
  ["co-op", "Co-op"],
  ["options", "Options"],
  ["tabletop", "If you know the tabletop game"],
  ["setting", "The setting"],
] as const;

const chapters = computed(() =>
  CHAPTERS.filter(([id]) => !position || (id === "co-op" ? position.mode === "coop" : id !== "options")),
);
const scope = computed(() =>
  position
    ? { mode: position.mode, level: levelOf(position), options: position.options }
    : { options: DEFAULT_OPTIONS },
);
const cards = computed(() => exampleCards(deck.value, position));

const options = OPTION_NAMES.map((name) => ({
  term: OPTION_WORDING[name].label + (PRESETS.tactical[name] === DEFAULT_OPTIONS[name] ? "" : " (Tactical)"),
  text: OPTION_WORDING[name].other,
}));
</script>

<template>
  <ChapterPages path="/rules" :chapters>
    <div v-if="position" class="in-force labelled">
      <p class="caption">In force at this table</p>
      <RulesInForce :settings="position" />
    </div>
    <p>{{ OVERVIEW }}</p>

    <template #setting-up>
      <DifficultyTable v-if="!position" />
      <RuleList :rules="setUpRules(scope)" />
    </template>
    <template #gauntlet>
      <RuleList :rules="challengeSteps(scope)" ordered />
      <RuleList :rules="gauntletRules(scope)" />
      <RollExample :options="scope.options" :first-operator="cards.operator" :first-challenge="cards.challenge" />
    </template>
    <template #medic>
      <p>{{ MEDIC_RULE }}</p>
      <DieStrip class="heal" :faces="healRoll(cards.operator, cards.operator).faces" />
    </template>
    <template #confrontation>
      <p>{{ CONFRONTATION }}</p>
      <RuleList :rules="ATTACK_STEPS" ordered />
      <RuleList :rules="confrontationRules(scope)" />
      <AttackExample :operators="cards.team" :first-target="cards.target" :hp="scope.level?.hp" />
    </template>
    <template #co-op>
      <p>{{ COOP_RULE }}</p>
    </template>
    <template #options>
      <p>
        <b>Standard</b> is all of the above. <b>Tactical</b> makes the HVT player’s choices count for more, by turning
        on the options marked so.
      </p>
      <RuleList :rules="options" />
    </template>
    <template #tabletop>
      <p>These rulings depart on purpose from the printed rules.</p>
      <RuleList :rules="departures(scope)" />
    </template>
    <template #setting><SettingGlossary /></template>
  </ChapterPages>
</template>

<style scoped>
.in-force {
  padding: 12px 14px;
  border: 1px solid var(--brass);
  border-radius: 12px;
  font-size: 15px;
}
.in-force > .caption {
  color: var(--brass);
}
.heal {
  max-width: 320px;
}
</style>
