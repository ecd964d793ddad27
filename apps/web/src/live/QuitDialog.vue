<script setup lang="ts">
import type { MatchConnection } from "@hvt/client";
import type { Side } from "@hvt/rules";
import { leaveMission } from "../session/leave.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import { notifyRefusal } from "../ui/notice.ts";
import { useTask } from "../ui/task.ts";

const { side, connection } = defineProps<{
  id: string;
  token: string;
  side: Side;
  connection: MatchConnection;
  /** Teammates will play on, so this is leaving and not resigning. */
  teammates: boolean;
}>();
const emit = defineEmits<{ close: [] }>();
const task = useTask();

async function resign(): Promise<void> {
  emit("close");
  notifyRefusal(await connection.move({ type: "forfeit", side, reason: "resign" }));
}
</script>

<template>
  <ModalDialog :title="teammates ? 'Leave the mission?' : 'Resign the match?'" :width="380" @close="emit('close')">
    <p>
      {{
        teammates
          ? "Your operators go to the players who stay. You cannot take them back."
          : "You lose, and every hidden card is turned up."
      }}
    </p>
    <button class="btn" @click="emit('close')">Keep playing</button>
    <button v-if="teammates" class="btn danger" @click="task.run(() => leaveMission(id, token))">Yes, leave</button>
    <button v-else class="btn danger" @click="resign">Yes, resign</button>
    <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
  </ModalDialog>
</template>
