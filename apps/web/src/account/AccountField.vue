<script setup lang="ts">
import { useId } from "vue";

defineProps<{
  label: string;
  name: string;
  autocomplete: "username" | "current-password" | "new-password" | "off";
  hint?: string;
  readonly?: boolean;
}>();
const value = defineModel<string>({ required: true });
const hintId = useId();
</script>

<template>
  <div class="labelled">
    <label class="labelled">
      <span class="caption">{{ label }}</span>
      <input
        v-model="value"
        class="field"
        :type="autocomplete.endsWith('password') ? 'password' : 'text'"
        :name
        :autocomplete
        :readonly
        :aria-describedby="hint && hintId"
        autocapitalize="none"
        spellcheck="false"
        required
      />
    </label>
    <small v-if="hint" :id="hintId" class="muted">{{ hint }}</small>
  </div>
</template>

<style scoped>
small {
  font-size: 13px;
}
</style>
