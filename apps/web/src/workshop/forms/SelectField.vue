<script setup lang="ts" generic="Value">
import { useId } from "vue";

const { choices } = defineProps<{
  label: string;
  value: Value;
  choices: readonly (readonly [Value, string])[];
  hideLabel?: boolean;
}>();
const emit = defineEmits<{ change: [value: Value] }>();
const id = useId();

function choose({ target }: Event): void {
  const choice = choices[(target as HTMLSelectElement).selectedIndex];
  if (choice) emit("change", choice[0]);
}
</script>

<template>
  <div class="labelled">
    <label :for="id" :class="hideLabel ? 'spoken' : 'caption'">{{ label }}</label>
    <select :id class="field" :value="choices.findIndex(([each]) => each === value)" @change="choose">
      <option v-for="([, text], index) in choices" :key="index" :value="index">{{ text }}</option>
    </select>
  </div>
</template>

<style scoped>
.labelled {
  align-content: start;
}
select {
  font-size: 16px;
  text-overflow: ellipsis;
}
</style>
