<script setup lang="ts">
import type { MatchConnection } from "@hvt/client";
import type { ChatLine, MatchView } from "@hvt/protocol";
import { shownLine } from "@hvt/text";
import { t } from "@hvt/text/words/live";
import { computed, onMounted, watch } from "vue";
import { useChatOpen, useConversation } from "../session/conversation.ts";
import AppIcon from "../ui/AppIcon.vue";
import { notice, notify } from "../ui/notice.ts";
import { isolate, isolateText } from "../ui/wording.ts";
import ChatDialog from "./ChatDialog.vue";
import { othersOf, typingText } from "./news.ts";

const { id, token, view, lines } = defineProps<{
  id: string;
  token?: string;
  view: MatchView;
  lines: readonly ChatLine[];
  connection: MatchConnection;
  online: boolean;
}>();

/** Lines have no ids, so the place in a chat is known by the words of its last few. */
const LINES_COMPARED = 3;

const conversation = useConversation(id, token);
const open = useChatOpen(id, () => view.next, conversation);
// The dialog hides the new table, whose clock may be running.
onMounted(() => {
  if (open.value) notify(() => (view.series ? t("call.legBegun", { leg: view.series.leg }) : t("call.matchBegun")));
});
const theirs = computed(() => lines.filter(({ mine }) => !mine));

function announce(news: () => string): void {
  if (open.value || conversation.muted) return;
  conversation.unread = true;
  notify(news);
}

function clearSent(text: string): void {
  if (conversation.draft.startsWith(text)) conversation.draft = conversation.draft.slice(text.length);
}

watch(
  theirs,
  (now, before = []) => {
    const line = now.at(-1);
    if (!line) return;
    const heard = JSON.stringify(now.slice(-LINES_COMPARED).map(({ text }) => text));
    const arrivedLive = before.length > 0 && now.at(-2) === before.at(-1);
    if (arrivedLive || heard !== conversation.heard)
      announce(() => `${isolate(line.name)}: ${isolateText(shownLine(line).text)}`);
    conversation.heard = heard;
  },
  { immediate: true },
);
watch(
  () => othersOf(view).every(({ acceptsText }) => acceptsText),
  (allowed) => {
    const seen = view;
    if (allowed !== conversation.theyAllowText && typingText(seen))
      announce(() => t("chat.news", { news: typingText(seen) }));
    conversation.theyAllowText = allowed;
  },
  { immediate: true },
);
watch(open, () => {
  if (conversation.unread) notice.value = null;
  conversation.unread = false;
});
</script>

<template>
  <button
    class="icon-btn"
    :class="{ unread: conversation.unread }"
    :aria-label="t(conversation.unread ? 'chat.unread' : 'chat')"
    :title="t('chat')"
    @click="open = true"
  >
    <AppIcon name="message-circle" :solid="conversation.unread" />
  </button>
  <ChatDialog
    v-if="open"
    v-model:muted="conversation.muted"
    v-model:draft="conversation.draft"
    :view
    :lines
    :connection
    :online
    :on-sent="clearSent"
    @close="open = false"
  />
</template>

<style scoped>
.unread {
  color: var(--decision);
}
</style>
