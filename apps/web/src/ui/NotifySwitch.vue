<script setup lang="ts">
import { t } from "@hvt/text/words/settings";
import { ref, watch } from "vue";
import { CAN_NOTIFY, isNotifying, needsOpenTab } from "../device/notifications.ts";
import { preferences } from "../device/preferences.ts";
import { homeScreenText, NEEDS_HOME_SCREEN, openTabText, turnOnNotifications } from "./notifying.ts";

const { when = "turn" } = defineProps<{ when?: "turn" | "run" | "table" }>();

/** It stays ticked while the browser asks. */
const ticked = ref(isNotifying.value);
watch(isNotifying, (now) => (ticked.value = now));

async function change(): Promise<void> {
  if (ticked.value) await turnOnNotifications();
  else preferences.notifications = false;
  ticked.value = isNotifying.value;
}
</script>

<template>
  <div v-if="CAN_NOTIFY">
    <label class="check"><input v-model="ticked" type="checkbox" @change="change" />{{ t(`notify.${when}`) }}</label>
    <p v-if="isNotifying && needsOpenTab" class="muted" role="status">{{ openTabText() }}</p>
  </div>
  <p v-else-if="NEEDS_HOME_SCREEN" class="muted">{{ homeScreenText() }}</p>
</template>
