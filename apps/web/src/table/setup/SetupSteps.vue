<script setup lang="ts">
import { GAUNTLET_LENGTH, TURNS } from "@hvt/rules";
import { targetName } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useTable } from "../state/table.ts";

const { position, names, me } = useTable();

const steps = computed(() => {
  const { mode, target, hand } = position.value;
  const duel = mode === "duel";
  const name = names.value.hvt;
  const picking = duel ? t("steps.picking", { name }) : t("steps.targetDrawn");
  const building = t(target ? "steps.building" : "steps.builds", { name });
  return [
    {
      title: target ? t("steps.target", { target: targetName(position.value) }) : picking,
      text: position.value.shortlist ? t("steps.ofSix") : t("steps.faceUp"),
    },
    {
      title: duel ? building : t("steps.gauntletDrawn"),
      text: t("steps.cards", { count: GAUNTLET_LENGTH, hand: duel ? hand.length : 0 }),
    },
    {
      title: me.value === "operators" ? t("steps.youGo") : t("steps.teamGoes"),
      text: t("steps.play", { turns: TURNS }),
    },
  ];
});
const now = computed(() => (position.value.target ? 1 : 0));
</script>

<template>
  <ol :aria-label="t('steps')">
    <li
      v-for="({ title, text }, index) in steps"
      :key="index"
      :class="{ done: index < now }"
      :aria-current="index === now ? 'step' : undefined"
    >
      <span class="mark" aria-hidden="true">
        <AppIcon v-if="index <= now" :name="index < now ? 'check' : 'hourglass'" />
        <span v-else>{{ index + 1 }}</span>
      </span>
      <p>
        <b>{{ title }}</b><span v-if="index >= now" class="muted">{{ text }}</span>
      </p>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  gap: clamp(6px, 1.2vh, 16px);
}
li {
  display: flex;
  align-items: center;
  gap: 10px;
  overflow-wrap: anywhere;
}
p {
  display: grid;
}
.muted {
  font-size: 13px;
}
.mark {
  display: grid;
  flex: none;
  place-items: center;
  width: 30px;
  height: 30px;
  border: 1.5px solid var(--control-line);
  border-radius: 50%;
  font: 700 16px var(--display);
}
.done .mark {
  border-color: var(--clear);
  color: var(--clear);
}
[aria-current] .mark {
  border-color: var(--hvt);
  background: var(--hvt);
  color: var(--ink);
}
[aria-current] b {
  font: 700 clamp(19px, 1.6vw, 30px) / 1.05 var(--display);
  text-transform: uppercase;
}
</style>
