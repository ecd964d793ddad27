<script setup lang="ts">
import { TICKET_MINUTES } from "@hvt/protocol";
import { computed, onMounted, ref } from "vue";
import { useLinks } from "../session/links.ts";
import { api } from "../session/server.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import { ONLY_HERE } from "../ui/only-here.ts";
import QrCode from "../ui/QrCode.vue";
import { useTask } from "../ui/task.ts";
import LinkField from "./LinkField.vue";

const { id, token } = defineProps<{ id: string; token: string }>();
const links = useLinks();
const task = useTask();
const ticket = ref("");

// After the "#", the ticket is never sent to a server, so it reaches no log and no link preview.
const link = computed(() => links.page(`/t/${id}#${ticket.value}`));
onMounted(() => task.run(async () => (ticket.value = await api.ticket(id, token))));
</script>

<template>
  <ModalDialog title="Continue on another device" :width="400">
    <p>
      Scan this with your other device. It works once, for {{ TICKET_MINUTES }} minutes, and whoever uses it can play
      your seat.
    </p>
    <template v-if="ticket">
      <QrCode class="qr" :text="link" label="QR code of the ticket" />
      <LinkField :link label="Ticket link" />
      <p v-if="links.onlyHere.value" class="muted">{{ ONLY_HERE }}</p>
    </template>
    <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
  </ModalDialog>
</template>

<style scoped>
svg.qr {
  justify-self: center;
  width: 240px;
}
</style>
