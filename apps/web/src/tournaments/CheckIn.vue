<script setup lang="ts">
import { normalizeCode, TOURNAMENT, whyNotCode } from "@hvt/protocol";
import { codeRefusalText } from "@hvt/text";
import { t } from "@hvt/text/words/tournaments";
import { computed, ref } from "vue";
import { useRoute } from "vue-router";
import { preferences } from "../device/preferences.ts";
import { enrol } from "../session/player.ts";
import NameField from "../ui/NameField.vue";
import RichText from "../ui/RichText.ts";
import { useTask } from "../ui/task.ts";
import { WordedError } from "../ui/worded-error.ts";
import { useEvent } from "./context.ts";
import { tournaments } from "./server.ts";

const emit = defineEmits<{ tried: []; done: [] }>();
const { event, code, isOrganiser, you } = useEvent();
const route = useRoute();
const task = useTask();

const linked = typeof route.query.code === "string" ? route.query.code : "";
const typed = ref(linked);
const isCodeWrong = ref(false);
/** Someone who came to watch is not pressed to play. */
const isOpen = ref(
  linked !== "" || (!you.value && (isOrganiser.value || (event.value.listed && event.value.rounds.length === 0))),
);
const isFull = computed(
  () => !you.value && event.value.entries.filter(({ status }) => status === "in").length >= TOURNAMENT.mostPlayers,
);
const lateNote = computed(() => {
  const { rounds, latecomers, system } = event.value;
  if (rounds.length === 0) return "";
  const mustAsk = latecomers === "ask" || system === "knockout";
  return t(mustAsk ? "checkIn.late.ask" : "checkIn.late.admit");
});

/** A mistyped code could be another event's, and must not check the player in there. */
async function ownCode(): Promise<string> {
  const given = normalizeCode(typed.value);
  const impossible = whyNotCode(given);
  isCodeWrong.value = true;
  if (impossible) throw new Error(codeRefusalText(impossible));
  if ((await tournaments.byCode(given)).id !== event.value.id) throw new WordedError(() => t("checkIn.otherCode"));
  isCodeWrong.value = false;
  return given;
}

async function checkIn(): Promise<void> {
  if (!preferences.name) throw new WordedError(() => t("checkIn.noName"));
  const given = code.value ?? (await ownCode());
  await enrol();
  // If only the answer is lost, the page still has to learn who it is.
  await tournaments.join(given, preferences.name).finally(() => emit("tried"));
  emit("done");
}
</script>

<template>
  <form v-if="isOpen && !isFull" class="stack" @submit.prevent="task.run(checkIn)">
    <h2 v-if="!you && !isOrganiser" class="heading">{{ t("checkIn.title") }}</h2>
    <p v-if="lateNote" class="muted">{{ lateNote }}</p>
    <div class="fields">
      <NameField required />
      <label v-if="!code && (!linked || isCodeWrong)" class="labelled">
        <span class="caption">{{ t("checkIn.code") }}</span>
        <input
          v-model="typed"
          class="field"
          placeholder="ABC-DEF"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
        />
      </label>
      <button class="btn go" :aria-disabled="task.busy">{{ t("checkIn.submit") }}</button>
    </div>
    <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
  </form>
  <div v-else class="row aside">
    <p v-if="!you" class="muted">
      {{ isFull ? t("checkIn.full", { most: TOURNAMENT.mostPlayers }) : t("checkIn.watching") }}
      <RichText v-if="!preferences.handle && !isOrganiser" :parts="t.rich('checkIn.elsewhere')"
        ><template #link="{ text }"
          ><RouterLink :to="{ path: '/account', query: { then: route.path } }">{{ text }}</RouterLink></template
        ></RichText
      >
    </p>
    <button v-if="!isFull" class="btn small" @click="isOpen = true">
      {{ you ? t("checkIn.again") : t("checkIn.join") }}
    </button>
  </div>
</template>

<style scoped>
.fields {
  max-width: 720px;
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 12px;
}
.fields > * {
  flex: 2 1 200px;
}
.fields > .btn {
  flex: 1 1 140px;
}
.aside p {
  flex: 1;
}
.aside .btn {
  flex: none;
}
</style>
