<script setup lang="ts">
import { SYSTEMS, type System } from "@hvt/protocol";
import { t } from "@hvt/text/words/tournaments";
import AppIcon from "../ui/AppIcon.vue";
import { SYSTEM_NAMES, SYSTEM_RULES } from "./wording.ts";

const chosen = defineModel<System>({ required: true });

const DIAGRAMS: Record<System, string> = {
  swiss: "M4 6h14M4 18h14M4 30h14M46 6h14M46 18h14M46 30h14M24 6l16 12M24 18L40 6M24 30h16",
  "round-robin": "M32 2l17 12-6.5 20h-21L15 14zM32 2l10.5 32L15 14h34L21.5 34z",
  knockout: "M6 3h14v10H6M6 23h14v10H6M20 8h18v20H20M38 18h20",
};
</script>

<template>
  <fieldset>
    <legend class="caption">{{ t("form.system") }}</legend>
    <div class="systems">
      <label v-for="system in SYSTEMS" :key="system" :class="{ on: system === chosen }">
        <input v-model="chosen" type="radio" name="system" :value="system" />
        <svg class="diagram" viewBox="0 0 64 36" aria-hidden="true"><path :d="DIAGRAMS[system]" /></svg>
        <span
          ><b class="heading">{{ SYSTEM_NAMES[system] }} <AppIcon v-if="system === chosen" name="check" /></b>
          <small>{{ SYSTEM_RULES[system] }}</small></span
        >
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.systems {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(180px, 1fr));
  gap: 8px;
  margin-top: 6px;
}
label {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  align-items: center;
  gap: 8px 12px;
  padding: 12px;
  border: 1px solid var(--line);
  border-radius: 9px;
  background: var(--raised);
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: 9px;
  cursor: pointer;
  appearance: none;
}
.diagram {
  width: 64px;
  fill: none;
  stroke: var(--brass);
  stroke-width: 2.2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
span {
  display: grid;
  flex: 1 1 150px;
  gap: 3px;
}
b {
  font-size: 20px;
}
b svg {
  font-size: 14px;
}
small {
  color: var(--muted);
  font-size: 13px;
}
.on {
  background: linear-gradient(160deg, #fbf4e2, #e4d8ba);
  color: var(--ink);
}
.on .diagram {
  stroke: var(--lit);
}
.on small {
  color: var(--soft-ink);
}
</style>
