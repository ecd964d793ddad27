<script setup lang="ts">
import type { Pairing } from "@hvt/protocol";
import { t } from "@hvt/text/words/tournaments";
import { computed, ref } from "vue";
import RichText from "../ui/RichText.ts";
import { isolate } from "../ui/wording.ts";
import { useEvent } from "./context.ts";
import { tournaments } from "./server.ts";

const { round, pairing } = defineProps<{ round: number; pairing: Pairing }>();
const { event, nameOf, task, act } = useEvent();

const isBye = pairing.players[1] === null;
const current = computed(() => pairing.winner ?? pairing.result);
const chosen = ref(current.value);
const choices = computed(() => [
  ...pairing.players.flatMap((player) =>
    player ? { result: player, text: t("result.wins", { name: isolate(nameOf(player)) }) } : [],
  ),
  ...(event.value.system === "knockout" || isBye ? [] : [{ result: "draw", text: t("result.draw") }]),
  { result: "neither", text: isBye ? t("result.noBye") : t("result.neither") },
]);
const set = (result: string | null) => act(() => tournaments.correct(event.value.id, round, pairing.table, result));
</script>

<template>
  <form class="stack" @submit.prevent="set(chosen)">
    <fieldset>
      <legend class="caption">{{ t("result.legend") }}</legend>
      <label v-for="{ result, text } in choices" :key="result" class="check"
        ><input v-model="chosen" type="radio" name="result" :value="result" />{{ text }}</label
      >
    </fieldset>
    <p v-if="pairing.result === 'playing'"><RichText :parts="t.rich('result.playing')" /></p>
    <p class="muted">{{ t("result.note") }}</p>
    <button class="btn go" :disabled="task.busy || chosen === current || chosen === 'playing'">
      {{ t("result.set") }}
    </button>
    <button v-if="pairing.corrected" type="button" class="btn small" :disabled="task.busy" @click="set(null)">
      {{ t("result.undo") }}
    </button>
  </form>
</template>

<style scoped>
label {
  font-size: 17px;
  overflow-wrap: anywhere;
}
</style>
