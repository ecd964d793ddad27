<script setup lang="ts">
import { DEFAULT_OPTIONS } from "@hvt/rules";
import { ref } from "vue";
import { useRouter } from "vue-router";
import { holdSeat } from "../live/seats.ts";
import { api } from "../live/server.ts";
import { preferences } from "../preferences.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import { useTask } from "../ui/task.ts";
import NameField from "./NameField.vue";
import RuleOptions from "./RuleOptions.vue";
import SideAndDifficulty from "./SideAndDifficulty.vue";

const router = useRouter();
const task = useTask();
const options = ref(DEFAULT_OPTIONS);
const spectators = ref(true);

async function open(): Promise<void> {
  const { name, side, difficulty } = preferences;
  const created = await api.create({
    mode: "duel",
    name,
    side,
    difficulty,
    options: options.value,
    spectators: spectators.value,
  });
  holdSeat(created.id, created, created.code);
  await router.push(`/m/${created.id}`);
}
</script>

<template>
  <ModalDialog title="Invite a friend" :width="580">
    <form class="stack" @submit.prevent="task.run(open)">
      <NameField />
      <SideAndDifficulty />
      <RuleOptions v-model="options" mode="duel" :difficulty="preferences.difficulty" />
      <label class="check"><input v-model="spectators" type="checkbox" />Let people with the watch link spectate</label>
      <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
      <button class="btn go" :disabled="task.busy">Open the room</button>
    </form>
  </ModalDialog>
</template>
