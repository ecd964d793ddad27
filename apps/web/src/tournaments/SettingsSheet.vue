<script setup lang="ts">
import { sentencesText } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/tournaments";
import { shallowRef } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import type { Adjustable } from "./adjustable.ts";
import AdjustableFields from "./AdjustableFields.vue";
import { useEvent } from "./context.ts";
import { tournaments } from "./server.ts";

const { event, task, act, open } = useEvent();
const { id, name, listed, auto, latecomers, swissRounds } = event.value;

const before: Adjustable = { name, listed, auto, latecomers, rounds: swissRounds };
const settings = shallowRef(before);

/** Only what was changed here is sent, so that it undoes nothing done meanwhile on another device. */
function save(): Promise<void> {
  const changes = Object.entries(settings.value).filter(([key, value]) => value !== before[key as keyof Adjustable]);
  return act(() => tournaments.adjust(id, Object.fromEntries(changes)));
}
</script>

<template>
  <form class="stack" @submit.prevent="save">
    <AdjustableFields
      v-model="settings"
      :system="event.system"
      :over="event.over"
      :fewest-rounds="Math.max(1, event.rounds.length)"
    />
    <button class="btn go" :disabled="task.busy">{{ common("save") }}</button>
  </form>
  <p class="muted">
    {{ sentencesText([!event.over && t("desk.howToDrop"), t("desk.howToCorrect")]) }}
  </p>
  <button v-if="!event.over" class="btn small danger" @click="open({ kind: 'finish' })">
    <AppIcon name="flag" />{{ t("finish.open") }}
  </button>
</template>
