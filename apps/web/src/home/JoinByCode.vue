<script setup lang="ts">
import { formatCode, normalizeCode, whyNotCode } from "@hvt/protocol";
import { codeRefusalText } from "@hvt/text";
import { t } from "@hvt/text/words/home";
import { ref, useId } from "vue";
import { useRouter } from "vue-router";
import { withWords } from "../device/language.ts";
import { findMatchLink } from "../session/links.ts";
import { api, isRefusal } from "../session/server.ts";
import { useTask } from "../ui/task.ts";

const { initial = "" } = defineProps<{ initial?: string }>();
const emit = defineEmits<{ again: [] }>();
const router = useRouter();
const task = useTask();
const typed = ref(initial);
const id = useId();

async function find(): Promise<void> {
  const link = findMatchLink(typed.value);
  if (link) {
    await router.push(link);
    return;
  }
  const code = normalizeCode(typed.value);
  const impossible = whyNotCode(code);
  if (impossible) throw new Error(codeRefusalText(impossible));
  const path = await api.invite(code).then(
    () => `/j/${formatCode(code)}`,
    async (error: unknown) => {
      if (!isRefusal(error)) throw error;
      return (await withWords(import("../tournaments/server.ts"))).eventPathByCode(code, error);
    },
  );
  const alreadyThere = await router.push(path);
  if (alreadyThere) emit("again");
}
</script>

<template>
  <form class="labelled" @submit.prevent="task.run(find)">
    <label class="heading" :for="id">{{ t("join.title") }}</label>
    <div class="row">
      <input
        :id
        v-model="typed"
        class="field"
        type="text"
        placeholder="ABC-DEF"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        :aria-invalid="!!task.error"
      />
      <button class="btn">{{ t("join") }}</button>
    </div>
    <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
  </form>
</template>

<style scoped>
.heading {
  font-size: 20px;
}
button {
  flex: none;
}
input {
  font: 700 22px var(--display);
  letter-spacing: 0.16em;
  text-transform: uppercase;
}
</style>
