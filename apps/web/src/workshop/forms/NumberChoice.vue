<script setup lang="ts">
import { needsText } from "@hvt/rules";
import { t } from "@hvt/text/words/workshop";
import { useId } from "vue";

const { range, step = 1 } = defineProps<{
  label: string;
  value: number;
  range: readonly [least: number, most: number];
  step?: number;
  /** The numbers are what a die needs. */
  needs?: boolean;
  /** The standard deck's number, which is marked while another is chosen. */
  printed?: number;
}>();
defineEmits<{ change: [value: number] }>();

const name = useId();
const choices = () => Array.from({ length: (range[1] - range[0]) / step + 1 }, (_, index) => range[0] + index * step);
</script>

<template>
  <div role="radiogroup" :aria-label="label">
    <label
      v-for="each in choices()"
      :key="each"
      :class="{ on: each === value, printed: each === printed }"
      :title="each === printed ? t('card.asPrinted') : undefined"
    >
      <input type="radio" :name :checked="each === value" @change="$emit('change', each)" />
      {{ needs ? needsText(each) : each }}
    </label>
  </div>
</template>

<style scoped>
div {
  display: flex;
  height: 46px;
  border: 1px solid var(--control-line);
  border-radius: 9px;
  background: #0a1113;
}
label {
  position: relative;
  display: grid;
  flex: 1 1 36px;
  place-items: center;
  min-width: 32px;
  border-radius: 8px;
  color: var(--muted);
  font: 700 20px/1 var(--display);
}
label:hover {
  color: var(--text);
}
.printed:not(.on) {
  text-decoration: underline dotted 2px;
  text-underline-offset: 5px;
}
label.on {
  border: 1px solid transparent;
  background: var(--text);
  color: var(--ink);
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: 8px;
  cursor: pointer;
  appearance: none;
}
</style>
