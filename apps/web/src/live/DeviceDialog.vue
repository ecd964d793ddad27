<script setup lang="ts">
import { TICKET_MINUTES } from "@hvt/protocol";
import { useTimeout } from "@vueuse/core";
import { computed, watch } from "vue";
import { useLinks } from "../session/links.ts";
import { useLoad } from "../session/load.ts";
import { ticketPath } from "../session/seat-links.ts";
import { api } from "../session/server.ts";
import CopyButton from "../ui/CopyButton.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import { ONLY_HERE } from "../ui/only-here.ts";
import QrCode from "../ui/QrCode.vue";
import LinkField from "./LinkField.vue";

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
  <ModalDialog title="Continue on another device" :width="400">
    <p>
      Scan this with your other device, or open the link there. It works once, for {{ TICKET_MINUTES }} minutes, and
      whoever uses it can play your seat.
    </p>
    <p v-if="ticket.refusal" class="error" role="alert">{{ ticket.refusal }}</p>
    <LoadTrouble v-else-if="ticket.trouble">The link could not be made.</LoadTrouble>
    <template v-else-if="link && isFresh">
      <QrCode class="qr" :text="link" label="QR code of the ticket" />
      <div class="row">
        <LinkField :link label="Ticket link" />
        <CopyButton class="small" :link aria-label="Copy ticket link">Copy</CopyButton>
      </div>
      <p v-if="links.onlyHere.value" class="muted">{{ ONLY_HERE }}</p>
    </template>
    <template v-else-if="link">
      <p role="status">The link has expired.</p>
      <button class="btn go" @click="ticket.again">Make a new link</button>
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
