<script setup lang="ts">
import { DEFAULT_OPTIONS, presetOf, rosterOf, type Mode, type OperatorId } from "@hvt/rules";
import { computed, ref, watch } from "vue";
import { preferences } from "../device/preferences.ts";
import { startMatch } from "../session/start.ts";
import { useDeck } from "../ui/deck.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import NameField from "../ui/NameField.vue";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import { useTask } from "../ui/task.ts";
import RuleOptions from "./RuleOptions.vue";
import SideAndDifficulty from "./SideAndDifficulty.vue";
import TeamPicker from "./TeamPicker.vue";
import WinRate from "./WinRate.vue";

const { mode, bot } = defineProps<{ mode: Mode; bot?: boolean }>();
const deck = useDeck();

const TITLES = { duel: "Invite a friend", solo: "Solo mission", coop: "Co-op mission" };
const CLOCKS = [
  [null, "None"],
  [120, "2 min"],
  [300, "5 min"],
  [600, "10 min"],
] as const;

const task = useTask();
const options = ref(DEFAULT_OPTIONS);
const spectators = ref(true);
const listed = ref(false);
const clock = ref<number | null>(null);
const picking = ref(false);
const team = ref<OperatorId[]>([]);

const roster = computed(() => rosterOf(deck.value, options.value));
const size = computed(() => deck.value.difficulties[preferences.difficulty].operators);
const preset = computed(() => presetOf({ mode, difficulty: preferences.difficulty, options: options.value }));
watch([roster, size], () => (team.value = team.value.filter((id) => roster.value.includes(id)).slice(0, size.value)));

function open(): Promise<void> {
  return startMatch({
    mode,
    side: preferences.side,
    opponent: bot ? "bot" : "friend",
    strength: preferences.strength,
    options: options.value,
    spectators: spectators.value,
    listed: spectators.value && listed.value,
    clock: clock.value,
    team: picking.value ? team.value : undefined,
  });
}
</script>

<template>
  <ModalDialog :title="bot ? 'Play vs bot' : TITLES[mode]" :width="580">
    <form class="stack" @submit.prevent="task.run(open)">
      <NameField />
      <SideAndDifficulty :mode />
      <WinRate :mode :preset />
      <RuleOptions v-model="options" :mode :difficulty="preferences.difficulty" :clock>
        <SegmentedChoice v-model="clock" label="Clock, for each side" :choices="CLOCKS" />
      </RuleOptions>
      <template v-if="mode === 'solo'">
        <SegmentedChoice
          v-model="picking"
          label="Team"
          :choices="[
            [false, 'Draw it'],
            [true, 'Pick by hand'],
          ]"
        />
        <TeamPicker v-if="picking" v-model="team" :roster :size />
      </template>
      <div>
        <label class="check"
          ><input v-model="spectators" type="checkbox" />Let people with the watch link spectate</label
        >
        <label v-if="spectators" class="check"
          ><input v-model="listed" type="checkbox" />Show it to everyone under Live now</label
        >
      </div>
      <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
      <button class="btn go" :disabled="task.busy || (picking && team.length < size)">
        {{ mode === "solo" || bot ? "Start" : "Open the room" }}
      </button>
    </form>
  </ModalDialog>
</template>
