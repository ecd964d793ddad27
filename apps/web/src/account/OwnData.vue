<script setup lang="ts">
import { t } from "@hvt/text/words/account";
import { ref } from "vue";
import { downloadJson } from "../device/download.ts";
import { account, deleteMe, handOverSeats } from "../session/player.ts";
import AppIcon from "../ui/AppIcon.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import { notify } from "../ui/notice.ts";
import { useTask } from "../ui/task.ts";
import AccountSection from "./AccountSection.vue";

const [downloading, deleting] = [useTask(), useTask()];
const asking = ref(false);

async function download(): Promise<void> {
  await handOverSeats();
  downloadJson(await account.data(), "hvt-my-data");
}

async function remove(): Promise<void> {
  await deleteMe();
  notify(() => t("delete.done"));
}
</script>

<template>
  <AccountSection :title="t('data')">
    <button class="btn" :aria-disabled="downloading.busy" @click="downloading.run(download)">
      <AppIcon name="download" />{{ t("data.download") }}
    </button>
    <p v-if="downloading.error" class="error" role="alert">{{ downloading.error }}</p>
    <button class="btn danger" @click="asking = true">{{ t("delete") }}</button>
    <ModalDialog v-if="asking" :title="t('delete.ask')" @close="asking = false">
      <p>
        {{ t("delete.text") }}
      </p>
      <p v-if="deleting.error" class="error" role="alert">{{ deleting.error }}</p>
      <button class="btn" @click="asking = false">{{ t("delete.no") }}</button>
      <button class="btn danger" :aria-disabled="deleting.busy" @click="deleting.run(remove)">
        {{ t("delete.yes") }}
      </button>
    </ModalDialog>
  </AccountSection>
</template>
