<script setup lang="ts">
import { t } from "@hvt/text/words/live";
import { computed } from "vue";
import { CAN_NOTIFY, isNotifying, needsOpenTab } from "../../device/notifications.ts";
import { preferences } from "../../device/preferences.ts";
import { notify } from "../../ui/notice.ts";
import { homeScreenText, NEEDS_HOME_SCREEN, openTabText, turnOnNotifications } from "../../ui/notifying.ts";
import TableNotice from "../TableNotice.vue";

/** After a "Not now", the offer keeps away for this long. */
const REST_MS = 7 * 24 * 60 * 60_000;

const isDeclined = computed(() => Date.now() - preferences.notifyDeclinedAt < REST_MS);
const decline = () => (preferences.notifyDeclinedAt = Date.now());

async function accept(): Promise<void> {
  await turnOnNotifications();
  if (isNotifying.value) notify(() => t("notify.on"));
  else decline();
}
</script>

<template>
  <template v-if="!isDeclined">
    <TableNotice v-if="NEEDS_HOME_SCREEN || (isNotifying && needsOpenTab)">
      <p>{{ NEEDS_HOME_SCREEN ? homeScreenText() : openTabText() }}</p>
      <button class="btn small" @click="decline">{{ t("notify.gotIt") }}</button>
    </TableNotice>
    <TableNotice v-else-if="CAN_NOTIFY && !isNotifying">
      <p>{{ t("notify.ask") }}</p>
      <button class="btn small teal" @click="accept">{{ t("notify.yes") }}</button>
      <button class="btn small" @click="decline">{{ t("notify.no") }}</button>
    </TableNotice>
  </template>
</template>
