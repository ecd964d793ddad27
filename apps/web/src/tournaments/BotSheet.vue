<script setup lang="ts">
import { randomHex } from "@hvt/client";
import { STRENGTHS } from "@hvt/protocol";
import { botName, sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/tournaments";
import { computed, ref } from "vue";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import { useEvent } from "./context.ts";
import { idlePlayer } from "./facts.ts";
import { tournaments } from "./server.ts";

const bots = () => STRENGTHS.map((strength) => [strength, botName(strength)] as const);

const { event, task, act } = useEvent();
const strength = ref<(typeof STRENGTHS)[number]>(2);
const canPlayNow = computed(() => !!idlePlayer(event.value));
const mustPlayNow = computed(
  () => event.value.system === "knockout" || event.value.rounds.length >= event.value.plannedRounds,
);
const key = randomHex();
const add = (now: boolean) => act(() => tournaments.addBot(event.value.id, { strength: strength.value, now, key }));
</script>

<template>
  <p>
    {{ sentencesText([t("bot.scored"), event.system === "swiss" && t("bot.sitsOut")]) }}
  </p>
  <SegmentedChoice v-model="strength" :label="t('bot.strength')" :choices="bots()" />
  <template v-if="canPlayNow">
    <p class="muted">{{ t("bot.nowNote") }}</p>
    <button class="btn go" :disabled="task.busy" @click="add(true)">{{ t("bot.now") }}</button>
    <button v-if="!mustPlayNow" class="btn" :disabled="task.busy" @click="add(false)">{{ t("bot.later") }}</button>
  </template>
  <button v-else class="btn go" :disabled="task.busy" @click="add(false)">{{ t("bot.add") }}</button>
</template>
