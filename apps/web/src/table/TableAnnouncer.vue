<script setup lang="ts">
import { actorOf } from "@hvt/rules";
import { language, lineText, sentencesText, withFullStop } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { computed, onMounted, ref, watch } from "vue";
import { describeTable } from "./describe.ts";
import { yourPrompt } from "./parts/prompt.ts";
import { useTable } from "./state/table.ts";

const { lines, myTurn, position, shown, names, playing, me, mayCommand } = useTable();

// Each sentence is a new node, so that a screen reader speaks two identical misses twice.
const spoken = ref<string[]>([]);

watch([lines, myTurn, shown], ([now, mine, at], [before, wasMine, wasAt]) => {
  spoken.value.push(...now.slice(before.length).map(lineText));
  if (mine && (!wasMine || at !== wasAt))
    spoken.value.push(sentencesText([t("flag.yours"), yourPrompt(position.value, mayCommand).text].map(withFullStop)));
});

// To reword what has been spoken would speak it all again.
watch(language, () => (spoken.value = []));

const underAim = computed(
  () =>
    !playing.value && position.value.phase.kind === "aim" && actorOf(position.value) === "hvt" && me.value !== "hvt",
);
watch(underAim, (now) => now && spoken.value.push(t("say.aiming", { name: names.value.hvt })));

// The shortlist is dealt before the table opens, and so would never be a new line.
onMounted(() => {
  const { shortlist, phase } = position.value;
  if (shortlist && phase.kind === "target") spoken.value.push(...lines.value.slice(-1).map(lineText));
});
</script>

<template>
  <button class="ask btn small" @click="spoken.push(describeTable(position, names))">{{ t("say.describe") }}</button>
  <div class="spoken" role="log" aria-live="polite" :aria-label="t('say.announcements')">
    <p v-for="(sentence, index) in spoken" :key="index">{{ sentence }}</p>
  </div>
</template>

<style scoped>
.ask {
  position: fixed;
  z-index: 20;
  bottom: 12px;
  left: 12px;
}
.ask:not(:focus) {
  opacity: 0;
  pointer-events: none;
}
</style>
