<script setup lang="ts">
import { TICKET_MINUTES } from "@hvt/protocol";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/live";
import { useTimeout } from "@vueuse/core";
import { computed, watch } from "vue";
import { useLinks } from "../session/links.ts";
import { useLoad } from "../session/load.ts";
import { ticketPath } from "../session/seat-links.ts";
import { api } from "../session/server.ts";
import CopyButton from "../ui/CopyButton.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import { onlyHereText } from "../ui/only-here.ts";
import UnbrokenFlags from "../ui/UnbrokenFlags.ts";
import QrCode from "../ui/QrCode.vue";
import StreamMask from "../ui/StreamMask.vue";
import LinkField from "../ui/LinkField.vue";

const { id, token } = defineProps<{ id: string; token: string }>();
const links = useLinks();
const ticket = useLoad(() => api.ticket(id, token));
const { isPending: isFresh, start } = useTimeout(TICKET_MINUTES * 60_000, { controls: true, immediate: false });
watch(
  () => ticket.value,
  () => start(),
);

const link = computed(() => ticket.value && links.page(ticketPath(id, ticket.value)));
</script>

<template>
  <ModalDialog :title="t('device')" :width="400">
    <p>{{ t("device.about", { minutes: TICKET_MINUTES }) }}</p>
    <p v-if="ticket.refusal" class="error" role="alert">{{ ticket.refusal }}</p>
    <LoadTrouble v-else-if="ticket.trouble">{{ t("device.trouble") }}</LoadTrouble>
    <StreamMask v-else-if="link && isFresh" what="link">
      <QrCode class="qr" :text="link" :label="t('device.qr')" />
      <div class="row">
        <LinkField :link :label="t('device.link')" />
        <CopyButton class="small" :link :aria-label="t('device.copy')">{{ common("copy") }}</CopyButton>
      </div>
      <p v-if="links.onlyHere.value" class="muted"><UnbrokenFlags :text="onlyHereText()" /></p>
    </StreamMask>
    <template v-else-if="link">
      <p role="status">{{ t("device.expired") }}</p>
      <button class="btn go" @click="ticket.again">{{ t("device.again") }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
svg.qr {
  justify-self: center;
  width: 260px;
}
.row .btn {
  flex: none;
}
</style>
