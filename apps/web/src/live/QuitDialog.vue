<script setup lang="ts">
import type { MatchConnection } from "@hvt/client";
import type { Side } from "@hvt/rules";
import { t } from "@hvt/text/words/live";
import { computed } from "vue";
import { leaveMission } from "../session/leave.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import { notifyRefusal } from "../ui/notice.ts";
import { useTask } from "../ui/task.ts";

const { side, connection, teammates, contest } = defineProps<{
  id: string;
  token: string;
  side: Side;
  connection: MatchConnection;
  /** Teammates will play on, so this is leaving and not resigning. */
  teammates: boolean;
  contest: "match" | "series" | "run";
  rated: boolean;
}>();
const emit = defineEmits<{ close: [] }>();
const task = useTask();

const quitting = computed(() => (teammates ? "team" : contest));

async function resign(): Promise<void> {
  emit("close");
  notifyRefusal(await connection.move({ type: "forfeit", side, reason: "resign" }));
}
</script>

<template>
  <ModalDialog :title="t(`quit.${quitting}.title`)" :width="380" @close="emit('close')">
    <p>{{ t(`quit.${quitting}.cost`) }}</p>
    <p v-if="rated">{{ t("quit.rated") }}</p>
    <button class="btn" @click="emit('close')">{{ t("quit.stay") }}</button>
    <button v-if="teammates" class="btn danger" @click="task.run(() => leaveMission(id, token))">
      {{ t("quit.leave") }}
    </button>
    <button v-else class="btn danger" @click="resign">{{ t("quit.resign") }}</button>
    <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
  </ModalDialog>
</template>
