<script setup lang="ts">
import { DAYS_PER_MOVE, isListable, STRENGTHS } from "@hvt/protocol";
import { deckFrom, presetOf, rosterOf, smallestPool, usualRoster, type DeckFile, type OperatorId } from "@hvt/rules";
import { botName, callsign, DIFFICULTY_NAMES, namesText } from "@hvt/text";
import { t } from "@hvt/text/words/newMatch";
import { computed, reactive, shallowRef, watch, watchEffect } from "vue";
import { chosenDeck } from "../session/deck-choice.ts";
import {
  changesDeck,
  mayBeRated,
  MODES,
  savedSetup,
  saveSetup,
  usualOptions,
  type MatchKind,
} from "../session/setup.ts";
import { startSetup } from "../session/start.ts";
import { provideDeck } from "../ui/deck.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import NameField from "../ui/NameField.vue";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import { useTask } from "../ui/task.ts";
import { clockChoices } from "../ui/option-wording.ts";

import DeckChoice from "./DeckChoice.vue";
import RuleOptions from "./RuleOptions.vue";
import SideAndDifficulty from "./SideAndDifficulty.vue";
import TeamPicker from "./TeamPicker.vue";
import WinRate from "./WinRate.vue";

/** With `file`, the match is played on that deck, and the choices are not remembered. */
const { kind, file } = defineProps<{ kind: MatchKind; file?: DeckFile }>();

const bots = () => STRENGTHS.map((strength) => [strength, botName(strength)] as const);
const teams = () =>
  [
    [false, t("team.draw")],
    [true, t("team.pick")],
  ] as const;
const paces = () =>
  [[null, t("pace.live")], ...DAYS_PER_MOVE.map((days) => [days, t("pace.days", { days })] as const)] as const;

const mode = MODES[kind];
const task = useTask();
const mayBeListed = !file || isListable(file);
const setup = reactive({ ...savedSetup(kind), ...(file && { limitsPool: false, pool: [], team: [], listed: false }) });
if (!file) watch(setup, () => saveSetup(kind, setup));

const deck = computed(() => deckFrom(chosenDeck(setup, file)));
provideDeck(() => deck.value);
const isStandard = computed(() => !file && !changesDeck(setup));
watchEffect(() => {
  const roster = usualRoster({ deck: deck.value, difficulty: setup.difficulty });
  if (setup.options.roster === "named" && roster !== "named") setup.options = { ...setup.options, roster };
});

const roster = computed(() => rosterOf(deck.value, setup.options));
const size = computed(() => deck.value.difficulties[setup.difficulty].operators);
const preset = computed(() => presetOf({ mode, difficulty: setup.difficulty, options: setup.options }));
const rateable = computed(() => isStandard.value && mayBeRated(kind, setup));
const isIncomplete = computed(
  () =>
    (setup.picksTeam && setup.team.length < size.value) ||
    (setup.limitsPool && setup.pool.length < smallestPool(deck.value)),
);
const rated = computed({ get: () => rateable.value && setup.rated, set: (wanted) => (setup.rated = wanted) });

// Rules that the player has chosen stay. Those that only came with the side change with it.
watch(
  () => setup.side,
  (side, before) => {
    const usual = presetOf({ mode, difficulty: setup.difficulty, options: usualOptions(before) });
    if (preset.value === usual) setup.options = usualOptions(side);
  },
);

/** The picks that the last change of difficulty or roster had no place for. */
const dropped = shallowRef<{ team: OperatorId[]; why: "tooMany" | "otherRoster" } | null>(null);
watch([roster, size], () => {
  const inRoster = setup.team.filter((id) => roster.value.includes(id));
  const kept = inRoster.slice(0, size.value);
  const team = setup.team.filter((id) => !kept.includes(id));
  dropped.value = team.length > 0 ? { team, why: kept.length < inRoster.length ? "tooMany" : "otherRoster" } : null;
  setup.team = kept;
});
const droppedText = computed(() => {
  if (!setup.picksTeam || !dropped.value) return "";
  const names = namesText(dropped.value.team.map((id) => callsign(deck.value, id)));
  return t(`team.${dropped.value.why}`, { difficulty: DIFFICULTY_NAMES[setup.difficulty], size: size.value, names });
});
</script>

<template>
  <ModalDialog :title="t(`title.${kind}`)" :width="580">
    <form class="stack" @submit.prevent="task.run(() => startSetup(kind, setup, file))">
      <NameField />
      <SegmentedChoice v-if="kind === 'bot'" v-model="setup.strength" :label="t('strength')" :choices="bots()" />
      <SideAndDifficulty v-model:side="setup.side" v-model:difficulty="setup.difficulty" :mode />
      <WinRate v-if="isStandard" :mode :preset :difficulty="setup.difficulty" />
      <SegmentedChoice v-if="kind === 'friend'" v-model="setup.daysPerMove" :label="t('pace')" :choices="paces()" />
      <DeckChoice v-if="!file" v-model="setup.conditions" />
      <RuleOptions
        v-model="setup.options"
        :mode
        :difficulty="setup.difficulty"
        :clock="setup.clock"
        :days-per-move="setup.daysPerMove"
        :series="setup.side === 'both'"
      >
        <SegmentedChoice
          v-if="!setup.daysPerMove"
          v-model="setup.clock"
          :label="t('clock')"
          :choices="clockChoices()"
        />
      </RuleOptions>
      <template v-if="kind === 'solo'">
        <SegmentedChoice v-model="setup.picksTeam" :label="t('team')" :choices="teams()" />
        <TeamPicker v-if="setup.picksTeam" v-model="setup.team" :roster :size @change="dropped = null" />
      </template>
      <template v-if="mode === 'duel'">
        <label class="check"><input v-model="setup.limitsPool" type="checkbox" />{{ t("pool") }}</label>
        <TeamPicker
          v-if="setup.limitsPool"
          v-model="setup.pool"
          :roster="deck.operators.ids"
          :size="smallestPool(deck)"
          pool
        />
      </template>
      <div>
        <label v-if="mode === 'duel'" class="check" :class="{ muted: !rateable }"
          ><input v-model="rated" type="checkbox" :disabled="!rateable" />{{
            rateable ? t("rated") : t("rated.only")
          }}</label
        >
        <label v-if="kind === 'friend' && !rated" class="check"
          ><input v-model="setup.aids" type="checkbox" />{{ t("aids") }}</label
        >
        <label class="check"><input v-model="setup.spectators" type="checkbox" />{{ t("spectators") }}</label>
        <label v-if="setup.spectators && mayBeListed" class="check"
          ><input v-model="setup.listed" type="checkbox" />{{ t("listed") }}</label
        >
      </div>
      <footer class="stack">
        <p role="status">{{ droppedText }}</p>
        <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
        <button class="btn go" :disabled="task.busy || isIncomplete">
          {{ kind === "solo" || kind === "bot" ? t("start") : t("open") }}
        </button>
      </footer>
    </form>
  </ModalDialog>
</template>

<style scoped>
footer {
  position: sticky;
  bottom: 0;
  margin-block: -8px -14px;
  padding-block: 8px 14px;
  background: var(--panel);
}
[role="status"]:empty {
  position: absolute;
}
</style>
