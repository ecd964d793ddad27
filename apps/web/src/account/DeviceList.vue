<script setup lang="ts">
import type { Device } from "@hvt/protocol";
import { dateText } from "@hvt/text";
import { t } from "@hvt/text/words/account";
import { useLoad } from "../session/load.ts";
import { account, signOut } from "../session/player.ts";
import LoadTrouble from "../ui/LoadTrouble.vue";
import { notify } from "../ui/notice.ts";
import AccountRow from "./AccountRow.vue";
import AccountSection from "./AccountSection.vue";

const devices = useLoad(() => account.devices());

const nameOf = ({ browser, system }: Device) => [browser, system].filter(Boolean).join(" · ") || t("device.unknown");
const noteOf = ({ current, seenAt }: Device) =>
  current ? t("device.this") : t("device.lastUsed", { date: dateText(seenAt, { dateStyle: "medium" }) });

async function end({ id, current }: Device): Promise<void> {
  await (current ? signOut() : account.signOutDevice(id).then(devices.again));
  notify(() => (current ? t("device.thisOut") : t("device.otherOut")));
}
</script>

<template>
  <AccountSection :title="t('devices')">
    <p class="muted">
      {{ t("devices.text") }}
    </p>
    <ul v-if="devices.value" class="stack">
      <AccountRow
        v-for="device in devices.value.toSorted((one, other) => Number(other.current) - Number(one.current))"
        :key="device.id"
        :title="nameOf(device)"
        :note="noteOf(device)"
        :action="t('device.signOut')"
        :act="() => end(device)"
      />
    </ul>
    <p v-if="devices.refusal" class="error" role="alert">{{ devices.refusal }}</p>
    <LoadTrouble v-else-if="devices.trouble">{{ t("devices.trouble") }}</LoadTrouble>
  </AccountSection>
</template>
