<script setup lang="ts">
import { BOT_NAMES, STRENGTHS } from "@hvt/protocol";
import { presetOf, rosterOf } from "@hvt/rules";
import { DIFFICULTY_NAMES } from "@hvt/text";
import { computed, reactive, watch } from "vue";
import { MODES, requestFor, savedSetup, saveSetup, type MatchKind } from "../session/setup.ts";
import { startMatch } from "../session/start.ts";
import { useDeck } from "../ui/deck.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import NameField from "../ui/NameField.vue";
import { notify } from "../ui/notice.ts";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import { useTask } from "../ui/task.ts";
import { plural } from "../ui/wording.ts";
import RuleOptions from "./RuleOptions.vue";
import SideAndDifficulty from "./SideAndDifficulty.vue";
import TeamPicker from "./TeamPicker.vue";
import WinRate from "./WinRate.vue";

const { kind } = defineProps<{ kind: MatchKind }>();
const deck = useDeck();

const TITLES = { friend: "Play a friend", bot: "Play a bot", solo: "Solo mission", coop: "Co-op mission" };
const BOTS = STRENGTHS.map((strength) => [strength, BOT_NAMES[strength]] as const);
const TEAMS = [
  [false, "Draw it"],
  [true, "Pick by hand"],
] as const;
const CLOCKS = [
  [null, "None"],
  [120, "2 min"],
  [300, "5 min"],
  [600, "10 min"],
] as const;

const mode = MODES[kind];
const task = useTask();
const setup = reactive(savedSetup(kind));
watch(setup, () => saveSetup(kind, setup));

const roster = computed(() => rosterOf(deck.value, setup.options));
const size = computed(() => deck.value.difficulties[setup.difficulty].operators);
const preset = computed(() => presetOf({ mode, difficulty: setup.difficulty, options: setup.options }));

watch([roster, size], () => {
  const inRoster = setup.team.filter((id) => roster.value.includes(id));
  const kept = inRoster.slice(0, size.value);
  const dropped = setup.team.filter((id) => !kept.includes(id)).map((id) => deck.value.operators.get(id).callsign);
  const reason =
    kept.length < inRoster.length
      ? `${DIFFICULTY_NAMES[setup.difficulty]} takes ${plural(size.value, "operator")}.`
      : "The roster has changed.";
  if (setup.picksTeam && dropped.length > 0) notify(`${reason} Dropped from your team: ${dropped.join(", ")}.`);
  setup.team = kept;
});
</script>

<template>
  <ModalDialog :title="TITLES[kind]" :width="580">
    <form class="stack" @submit.prevent="task.run(() => startMatch(requestFor(kind, setup)))">
      <NameField />
      <SegmentedChoice v-if="kind === 'bot'" v-model="setup.strength" label="The bot’s strength" :choices="BOTS" />
      <SideAndDifficulty v-model:side="setup.side" v-model:difficulty="setup.difficulty" :mode />
      <WinRate :mode :preset :difficulty="setup.difficulty" />
      <RuleOptions v-model="setup.options" :mode :difficulty="setup.difficulty" :clock="setup.clock">
        <SegmentedChoice v-model="setup.clock" label="Clock, for each side" :choices="CLOCKS" />
      </RuleOptions>
      <template v-if="kind === 'solo'">
        <SegmentedChoice v-model="setup.picksTeam" label="Team" :choices="TEAMS" />
        <TeamPicker v-if="setup.picksTeam" v-model="setup.team" :roster :size />
      </template>
      <div>
        <label v-if="kind === 'friend'" class="check"
          ><input v-model="setup.aids" type="checkbox" />Allow aids: suggested targets and “Fill for me”</label
        >
        <label class="check"
          ><input v-model="setup.spectators" type="checkbox" />Let people with the watch link spectate</label
        >
        <label v-if="setup.spectators" class="check"
          ><input v-model="setup.listed" type="checkbox" />Show it to everyone under Live now</label
        >
      </div>
      <footer class="stack">
        <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
        <button class="btn go" :disabled="task.busy || (setup.picksTeam && setup.team.length < size)">
          {{ kind === "solo" || kind === "bot" ? "Start" : "Open the room" }}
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
</style>
