<script setup lang="ts">
import type { MatchConnection } from "@hvt/client";
import { allowsText, CHAT_LENGTH, type ChatLine, type MatchView, type SayRequest } from "@hvt/protocol";
import { PHRASES } from "@hvt/text";
import { computed, nextTick, ref, useTemplateRef, watch } from "vue";
import { preferences } from "../device/preferences.ts";
import { ownSeat } from "../session/own-seat.ts";
import AppIcon from "../ui/AppIcon.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import { notify, notifyRefusal } from "../ui/notice.ts";
import { isolate } from "../ui/wording.ts";

const { view, lines, connection } = defineProps<{
  view: MatchView;
  lines: readonly ChatLine[];
  connection: MatchConnection;
}>();

const open = ref(false);
const unread = ref(false);
const typed = ref("");
const list = useTemplateRef<HTMLElement>("list");

const me = computed(() => ownSeat(view));
const canType = computed(() => !me.value || allowsText(view.seats));
const visible = computed(() => lines.filter(({ mine }) => mine || !preferences.muteChat));

watch(
  () => lines,
  (now, before) => {
    const line = now.at(-1);
    const arrivedLive = now.at(-2) === before.at(-1);
    if (!line || !arrivedLive || line.mine || preferences.muteChat || open.value) return;
    unread.value = true;
    notify(`${isolate(line.name)}: ${isolate(line.text)}`);
  },
);
watch([visible, open], async () => {
  if (open.value) unread.value = false;
  await nextTick();
  list.value?.scrollTo({ top: list.value.scrollHeight });
});

async function say(message: SayRequest): Promise<void> {
  const answer = await connection.request("say", message);
  notifyRefusal(answer);
  if (answer.ok && "text" in message && message.text === typed.value) typed.value = "";
}
</script>

<template>
  <button
    class="icon-btn"
    :class="{ unread }"
    :aria-label="unread ? 'Chat, new message' : 'Chat'"
    title="Chat"
    @click="open = true"
  >
    <AppIcon name="message-circle" :solid="unread" />
  </button>
  <ModalDialog v-if="open" :title="me ? 'Chat' : 'Spectators’ chat'" :width="440" @close="open = false">
    <p v-if="!me" class="muted">The players are not sent this, but anyone with the watch link can read it.</p>
    <div ref="list" class="lines" role="log" aria-label="Messages" tabindex="0">
      <p v-for="(line, index) in visible" :key="index">
        <bdi class="name">{{ line.mine ? "You" : line.name }}</bdi> <bdi>{{ line.text }}</bdi>
      </p>
    </div>
    <div class="phrases">
      <button v-for="(text, phrase) in PHRASES" :key="phrase" class="pill" @click="say({ phrase })">{{ text }}</button>
    </div>
    <form v-if="canType" class="row" @submit.prevent="say({ text: typed })">
      <input
        v-model="typed"
        class="field"
        type="text"
        dir="auto"
        aria-label="Message"
        :placeholder="`Up to ${CHAT_LENGTH} characters`"
        autocomplete="off"
      />
      <button class="btn">Send</button>
    </form>
    <div>
      <label v-if="me && view.strangers" class="check">
        <input
          type="checkbox"
          :checked="me.acceptsText"
          @change="connection.request('allow-text', { allow: !me.acceptsText }).then(notifyRefusal)"
        />Allow typed messages, if my opponent does too
      </label>
      <label class="check"><input v-model="preferences.muteChat" type="checkbox" />Mute the others</label>
    </div>
  </ModalDialog>
</template>

<style scoped>
.unread {
  color: var(--decision);
}
.lines {
  display: grid;
  align-content: start;
  gap: 6px;
  height: min(220px, 28dvh);
  padding: 10px;
  overflow-y: auto;
  border-radius: 9px;
  background: #0a1113;
  font-size: 15px;
}
.name {
  color: var(--decision);
  font-weight: 700;
}
.phrases {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.phrases button {
  min-height: 40px;
  border: 1px solid var(--line);
  border-radius: 20px;
}
</style>
