<script setup lang="ts">
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/deckPage";
import { ref } from "vue";
import { useLinks } from "../session/links.ts";
import { api } from "../session/server.ts";
import AppIcon from "../ui/AppIcon.vue";
import CopyButton from "../ui/CopyButton.vue";
import LinkField from "../ui/LinkField.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import { useTask } from "../ui/task.ts";
import { useBench } from "./bench.ts";

const bench = useBench();
const links = useLinks();
const task = useTask();
const path = ref<string | null>(null);

async function publish(): Promise<void> {
  await task.run(async () => (path.value = `/d/${await api.publishDeck(bench.file)}`));
  task.notifyError();
}
</script>

<template>
  <button class="btn go" :aria-busy="task.busy" @click="publish"><AppIcon name="link" />{{ t("playtest") }}</button>
  <ModalDialog v-if="path" :title="t('playtest.ready')" @close="path = null">
    <p>{{ t("playtest.who") }}</p>
    <div class="row">
      <LinkField :link="links.page(path)" :label="t('link')" />
      <CopyButton class="small" :link="links.page(path)" :aria-label="t('link.copy')">{{ common("copy") }}</CopyButton>
    </div>
    <p class="muted">{{ t("playtest.fixed") }}</p>
    <RouterLink class="btn go" :to="path"><AppIcon name="play" />{{ t("playtest.now") }}</RouterLink>
  </ModalDialog>
</template>
