<script setup lang="ts">
import {
  DEFAULT_OPTIONS,
  healRoll,
  levelOf,
  OPTION_NAMES,
  presetOf,
  PRESETS,
  type Options,
  type Position,
} from "@hvt/rules";
import {
  contestText,
  attackSteps,
  challengeSteps,
  confrontationIntro,
  confrontationRules,
  coopRule,
  departures,
  gauntletRules,
  medicRule,
  overview,
  setUpRules,
} from "@hvt/text";
import { t } from "@hvt/text/words/reference";
import { computed } from "vue";
import DieStrip from "../rolls/DieStrip.vue";
import { useDeck } from "../ui/deck.ts";
import RichText from "../ui/RichText.ts";
import RulesInForce from "../ui/RulesInForce.vue";
import { OPTION_WORDING } from "../ui/option-wording.ts";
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
  "setting-up",
  "gauntlet",
  "medic",
  "confrontation",
  "co-op",
  "versus",
  "accuracy",
  "options",
  "tabletop",
  "setting",
] as const;

const shown = computed(() => {
  if (!position) return CHAPTERS;
  const { mode } = position;
  const applies: Partial<Record<string, boolean>> = {
    "co-op": mode === "coop",
    versus: mode === "duel",
    options: false,
  };
  return CHAPTERS.filter((id) => applies[id] ?? true);
});
const chapters = computed(() => shown.value.map((id) => [id, t(`chapter.${id}`)] as const));
const scope = computed(() =>
  position
    ? { mode: position.mode, level: levelOf(position), options: position.options }
    : { options: DEFAULT_OPTIONS },
);
const cards = computed(() => exampleCards(deck.value, position));

function optionTerm(name: keyof Options): string {
  const option = OPTION_WORDING[name].label;
  if (PRESETS.tactical[name] !== DEFAULT_OPTIONS[name]) return t("options.tactical", { option });
  return PRESETS.versus[name] === DEFAULT_OPTIONS[name] ? option : t("options.versus", { option });
}

const options = computed(() =>
  OPTION_NAMES.map((name) => ({ term: optionTerm(name), text: OPTION_WORDING[name].other })),
);
const contest = computed(contestText);
</script>

<template>
  <ChapterPages path="/rules" :chapters>
    <div v-if="position" class="in-force labelled">
      <p class="caption">{{ t("inForce") }}</p>
      <RulesInForce :settings="position" />
    </div>
    <p>{{ overview() }}</p>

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
      <p>{{ medicRule() }}</p>
      <DieStrip class="heal" :faces="healRoll(cards.operator, cards.operator).faces" />
    </template>
    <template #confrontation>
      <p>{{ confrontationIntro() }}</p>
      <RuleList :rules="attackSteps()" ordered />
      <RuleList :rules="confrontationRules(scope)" />
      <AttackExample :operators="cards.team" :first-target="cards.target" :hp="scope.level?.hp" />
    </template>
    <template #co-op>
      <p>{{ coopRule() }}</p>
    </template>
    <template #versus>
      <p v-if="position && presetOf(position) !== 'versus'">
        <b>{{ t("notVersus") }}</b>
      </p>
      <p>{{ contest.versusIntro }}</p>
      <RuleList :rules="contest.versusRules" />
      <p>{{ contest.seriesIntro }}</p>
      <p>{{ contest.ladderIntro }}</p>
      <RuleList :rules="contest.ladder" ordered />
      <RuleList :rules="contest.seriesEndings" />
    </template>
    <template #accuracy>
      <p>{{ contest.accuracyIntro }}</p>
      <RuleList :rules="contest.accuracyRules" />
      <p>{{ contest.accuracyExample }}</p>
    </template>
    <template #options>
      <p>
        <RichText :parts="t.rich('options.intro')" />
      </p>
      <RuleList :rules="options" />
    </template>
    <template #tabletop>
      <p>{{ t("departures") }}</p>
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
