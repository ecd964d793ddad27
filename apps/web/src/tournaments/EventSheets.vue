<script setup lang="ts">
import { sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/tournaments";
import { computed } from "vue";
import ModalDialog from "../ui/ModalDialog.vue";
import BotSheet from "./BotSheet.vue";
import CheckIn from "./CheckIn.vue";
import { useEvent, type Sheet } from "./context.ts";
import EventInvite from "./EventInvite.vue";
import EventRules from "./EventRules.vue";
import { tablesPlaying } from "./facts.ts";
import PlayerSheet from "./PlayerSheet.vue";
import ResultSheet from "./ResultSheet.vue";
import { tournaments } from "./server.ts";
import SettingsSheet from "./SettingsSheet.vue";
import { stillPlayingText } from "./wording.ts";

const { sheet } = defineProps<{ sheet: Sheet }>();
const { event, entryOf, nameOf, task, act, open } = useEvent();

const title = computed(() => {
  if (sheet.kind === "player") return nameOf(sheet.player);
  return sheet.kind === "result"
    ? t("result.table", { round: sheet.round, table: sheet.table })
    : t(`sheet.${sheet.kind}`);
});
const entry = computed(() => (sheet.kind === "player" ? entryOf(sheet.player) : undefined));
const pairing = computed(() =>
  sheet.kind === "result" ? event.value.rounds[sheet.round - 1]?.find(({ table }) => table === sheet.table) : undefined,
);
const playing = computed(() => tablesPlaying(event.value));
</script>

<template>
  <ModalDialog :title :width="sheet.kind === 'invite' || sheet.kind === 'settings' ? 560 : 460" @close="open(null)">
    <PlayerSheet v-if="entry" :entry />
    <ResultSheet v-else-if="sheet.kind === 'result' && pairing" :round="sheet.round" :pairing />
    <EventInvite v-else-if="sheet.kind === 'invite'" />
    <EventRules v-else-if="sheet.kind === 'rules'" />
    <SettingsSheet v-else-if="sheet.kind === 'settings'" />
    <CheckIn v-else-if="sheet.kind === 'check-in'" @done="open(null)" />
    <BotSheet v-else-if="sheet.kind === 'bot'" />
    <template v-else-if="sheet.kind === 'finish'">
      <p v-if="playing > 0">{{ sentencesText([stillPlayingText(playing), t("finish.wait")]) }}</p>
      <p v-else>{{ t("finish.note") }}</p>
      <button class="btn" @click="open(null)">{{ t("finish.no") }}</button>
      <button class="btn danger" :disabled="playing > 0 || task.busy" @click="act(() => tournaments.finish(event.id))">
        {{ t("finish.yes") }}
      </button>
    </template>
    <template v-else-if="sheet.kind === 'leave'">
      <p>{{ t("leave.note") }}</p>
      <button class="btn" @click="open(null)">{{ t("leave.no") }}</button>
      <button class="btn danger" :disabled="task.busy" @click="act(() => tournaments.leave(event.id))">
        {{ t("leave.yes") }}
      </button>
    </template>
    <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
  </ModalDialog>
</template>
