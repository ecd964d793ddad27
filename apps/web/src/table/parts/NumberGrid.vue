<script setup lang="ts">
import { FACES, needsText, type Die } from "@hvt/rules";
import { worded } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import DieFace from "../../art/DieFace.vue";
import { TAG_NAMES } from "../../cards/card-text.ts";
import AppIcon from "../../ui/AppIcon.vue";
import { useTable } from "../state/table.ts";
import { numberEffects, type PlannedCard } from "./numbers.ts";

defineProps<{ cards: readonly PlannedCard[]; picked?: Die | null; compact?: boolean }>();
const { position } = useTable();
const TAG_ICONS = { "crit-fail": "skull", "crit-success": "sparkles" } as const;
</script>

<template>
  <div class="numbers" :class="{ compact }">
    <table class="keeps-colours" :aria-label="t('plan.grid')">
      <thead>
        <tr>
          <th scope="col" class="caption">
            <span class="name">{{ t("plan.challenge") }}</span>
          </th>
          <th
            v-for="die in FACES"
            :key="die"
            scope="col"
            :class="{ spent: position.spent.includes(die), picked: die === picked }"
          >
            <DieFace :die />
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, place } in cards" :key="id">
          <th scope="row" :title="worded(position.deck).challenges.get(id).name">
            <b v-if="place" class="place">{{ place }}</b>
            <span class="name">{{ worded(position.deck).challenges.get(id).name }}</span>
          </th>
          <td
            v-for="{ die, needs, tag, spent } in numberEffects(position, id)"
            :key="die"
            :class="[spent ? 'spent' : tag, { picked: die === picked }]"
          >
            <template v-if="spent"
              ><AppIcon name="x" /><span class="spoken">{{ t("spent") }}</span></template
            >
            <template v-else>
              <AppIcon v-if="tag" :name="TAG_ICONS[tag]" />{{ needsText(needs)
              }}<span v-if="tag" class="spoken">, {{ TAG_NAMES[tag] }}</span>
            </template>
          </td>
        </tr>
      </tbody>
    </table>
    <p class="muted">
      {{ t("plan.best") }}
      <template v-if="position.options.criticals === 'marked'">
        <span><AppIcon name="skull" /> {{ t("plan.kills") }}</span
        >{{ " " }}
        <span><AppIcon name="sparkles" /> {{ t("plan.heals") }}</span>
      </template>
    </p>
  </div>
</template>

<style scoped>
.numbers {
  display: grid;
  gap: 4px;
}
table {
  width: 100%;
  border-radius: 7px;
  border-spacing: 2px;
  background: var(--panel);
  color: var(--text);
  table-layout: fixed;
}
th {
  position: relative;
  padding: 0;
}
th:first-child {
  width: 34%;
  line-height: 1.1;
  text-align: start;
}
thead svg {
  display: block;
  margin: 2px auto;
  font-size: 22px;
}
td {
  position: relative;
  height: 34px;
  padding: 0;
  border-radius: 4px;
  background: var(--paper);
  color: var(--ink);
  font: 700 17px/1 var(--display);
  text-align: center;
  white-space: nowrap;
}
td svg {
  font-size: 0.8em;
  vertical-align: -0.08em;
}
.crit-fail {
  background: var(--kia);
  box-shadow: inset 0 0 0 1.5px var(--kia-line);
  color: #ffb0a4;
}
.crit-success {
  background: #aee4ff;
}
.spent {
  --die: var(--line);
  --pip: var(--muted);
  background: none;
  color: var(--muted);
}
.picked {
  --die: var(--act);
}
td.picked {
  outline: 2px solid var(--act);
}
.place {
  margin-right: 4px;
  color: var(--secret);
}
p span {
  white-space: nowrap;
}
.compact {
  font-size: 12px;
}
.compact .place {
  margin: 0;
}
.compact th:first-child {
  width: 12px;
  text-align: center;
}
.compact .name {
  position: absolute;
  width: 1px;
  overflow: hidden;
  white-space: nowrap;
  clip-path: inset(50%);
}
.compact td {
  height: clamp(18px, 3.2vh, 28px);
  font-size: 14px;
}
.compact thead svg {
  font-size: 18px;
}
</style>
