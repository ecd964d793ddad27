<script setup lang="ts">
import type { MatchConnection } from "@hvt/client";
import { allowsText, CHAT_LENGTH, type ChatLine, type MatchView, type MoveAnswer } from "@hvt/protocol";
import { PHRASES, playerRefusalText, shownLine } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/live";
import { computed, nextTick, ref, useTemplateRef, watch } from "vue";
import { ownSeat } from "../session/own-seat.ts";
import { useFollowing } from "../ui/following.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import BlockPlayers from "./BlockPlayers.vue";
import { namesOf, othersOf, typingText } from "./news.ts";

const { view, lines, connection, online, onSent } = defineProps<{
  view: MatchView;
  lines: readonly ChatLine[];
  connection: MatchConnection;
  online: boolean;
  /** Not an emitted event, which would be lost if the dialog closed while the line was on its way. */
  onSent: (text: string) => void;
}>();
const draft = defineModel<string>("draft", { required: true });
const muted = defineModel<boolean>("muted", { required: true });

const me = computed(() => ownSeat(view));
const canType = computed(() => !me.value || allowsText(view.seats));
const visible = computed(() => lines.filter(({ mine }) => mine || !muted.value).map(shownLine));
const absent = computed(() => (me.value ? othersOf(view).filter(({ connected }) => !connected) : []));

const refusal = ref("");
watch(
  () => online,
  (now) => now && (refusal.value = ""),
);
const sending = ref(false);
/** What the box shows while its request is on the way. After that it shows what the server holds. */
const allowing = ref<boolean | null>(null);

async function isTaken(request: Promise<MoveAnswer>): Promise<boolean> {
  refusal.value = "";
  const answer = await request;
  if (!answer.ok) refusal.value = playerRefusalText(answer);
  return answer.ok;
}

async function sayPhrase(phrase: keyof typeof PHRASES, { detail: clicks }: MouseEvent): Promise<void> {
  if (sending.value || clicks > 1) return;
  sending.value = true;
  await isTaken(connection.request("say", { phrase }));
  sending.value = false;
}

async function sayTyped(): Promise<void> {
  const text = draft.value;
  if (sending.value || text.trim() === "") return;
  sending.value = true;
  if (await isTaken(connection.request("say", { text }))) onSent(text);
  sending.value = false;
}

async function allowText(allow: boolean): Promise<void> {
  allowing.value = allow;
  await Promise.all([isTaken(connection.request("allow-text", { allow })), nextTick()]);
  allowing.value = null;
}
const allowed = computed({
  get: () => allowing.value ?? me.value?.acceptsText,
  set: (allow) => void allowText(allow === true),
});

const { following, showNewest } = useFollowing(useTemplateRef<HTMLElement>("list"), () => visible.value);
</script>

<template>
  <ModalDialog :title="t(me ? 'chat' : 'chat.spectators')" :width="440">
    <p v-if="!me" class="muted">{{ t("chat.public") }}</p>
    <div class="history">
      <div ref="list" class="lines" role="log" :aria-label="t('chat.messages')" tabindex="0">
        <p v-for="(line, index) in visible" :key="index">
          <bdi class="name" translate="no">{{ line.mine ? common("you") : line.name }}</bdi> <bdi>{{ line.text }}</bdi>
        </p>
      </div>
      <button v-if="!following" class="btn small" @click="showNewest">{{ t("chat.newest") }}</button>
    </div>
    <p v-if="absent.length > 0" class="muted">{{ t("chat.kept", { names: namesOf(absent) }) }}</p>
    <div class="phrases">
      <button v-for="(text, phrase) in PHRASES" :key="phrase" class="pill" @click="sayPhrase(phrase, $event)">
        {{ text }}
      </button>
    </div>
    <form v-if="canType" class="row" @submit.prevent="sayTyped">
      <input
        v-model="draft"
        class="field"
        type="text"
        dir="auto"
        :aria-label="t('chat.message')"
        :placeholder="t('chat.limit', { most: CHAT_LENGTH })"
        autocomplete="off"
        :autofocus="draft !== ''"
      />
      <button class="btn" :aria-disabled="sending">{{ t("chat.send") }}</button>
    </form>
    <p v-if="refusal" class="error" role="alert">{{ refusal }}</p>
    <div>
      <template v-if="me && view.strangers">
        <p role="status">{{ typingText(view) }}</p>
        <label class="check"><input v-model="allowed" type="checkbox" />{{ t("chat.allow") }}</label>
      </template>
      <label class="check"><input v-model="muted" type="checkbox" />{{ t("chat.mute") }}</label>
      <p v-if="muted" class="muted">{{ t("chat.muted") }}</p>
    </div>
    <BlockPlayers v-if="me" :view />
  </ModalDialog>
</template>

<style scoped>
.history {
  position: relative;
}
.history .btn {
  position: absolute;
  right: 12px;
  bottom: 10px;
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
form .btn {
  flex: none;
}
</style>
