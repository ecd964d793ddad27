<script setup lang="ts">
import { formatCode, normalizeCode, whyNotCode } from "@hvt/protocol";
import { refusalText } from "@hvt/text";
import { ref, useId } from "vue";
import { useRouter } from "vue-router";
import { findMatchLink } from "../session/links.ts";
import { api } from "../session/server.ts";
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
  if (impossible) throw new Error(refusalText(impossible));
  await api.invite(code);
  const alreadyThere = await router.push(`/j/${formatCode(code)}`);
  if (alreadyThere) emit("again");
}
</script>

<template>
  <form class="labelled" @submit.prevent="task.run(find)">
    <label class="heading" :for="id">Join by code</label>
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
      <button class="btn">Join</button>
    </div>
    <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
  </form>
</template>

<style scoped>
.heading {
  font-size: 20px;
}
input {
  font: 700 22px var(--display);
  letter-spacing: 0.16em;
  text-transform: uppercase;
}
</style>
