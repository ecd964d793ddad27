<script setup lang="ts" generic="Value extends string | number | boolean | null">
import { useId } from "vue";
import AppIcon from "./AppIcon.vue";

defineProps<{ label: string; hideLabel?: boolean; choices: readonly (readonly [Value, string])[] }>();
const chosen = defineModel<Value>({ required: true });
const name = useId();
</script>

<template>
  <fieldset>
    <legend :class="hideLabel ? 'spoken' : 'caption'">{{ label }}</legend>
    <div class="segments">
      <label v-for="[value, text] in choices" :key="String(value)" :class="{ on: value === chosen }">
        <input type="radio" :name :checked="value === chosen" @change="chosen = value" />
        <AppIcon v-if="value === chosen" name="check" />{{ text }}
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.caption {
  margin-bottom: 6px;
}
.segments {
  display: flex;
  flex-wrap: wrap;
  padding: 3px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: #0a1113;
}
label {
  position: relative;
  display: flex;
  flex: auto;
  align-items: center;
  justify-content: center;
  gap: 5px;
  min-height: 34px;
  padding: 0 8px;
  border-radius: 5px;
  color: var(--muted);
  font-weight: 700;
}
label:hover {
  color: var(--text);
}
label.on {
  background: var(--text);
  color: var(--ink);
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: 5px;
  cursor: pointer;
  appearance: none;
}
@media (forced-colors: active) {
  label.on {
    border: 2px solid Highlight;
  }
}
@media (width < 900px) {
  label {
    min-height: 44px;
  }
}
</style>
