<script setup lang="ts">
import { askToNotify, CAN_NOTIFY } from "../device/notifications.ts";
import { preferences } from "../device/preferences.ts";
import { notify } from "./notice.ts";

async function confirm(): Promise<void> {
  if (!preferences.notifications || (await askToNotify())) return;
  preferences.notifications = false;
  notify("The browser does not allow notifications from this site. Its site settings can change that.");
}
</script>

<template>
  <label v-if="CAN_NOTIFY" class="check"
    ><input v-model="preferences.notifications" type="checkbox" @change="confirm" />Notify me when someone joins, or it
    is my turn</label
  >
</template>
