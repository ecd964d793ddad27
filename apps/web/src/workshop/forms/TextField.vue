<script setup lang="ts">
import { DECK_LIMITS } from "@hvt/rules";
import { t } from "@hvt/text/words/workshop";
import { ref, useId, watch } from "vue";

const {
  value = "",
  most = DECK_LIMITS.name,
  required,
  check,
} = defineProps<{
  label: string;
  value?: string;
  most?: number;
  required?: boolean;
  long?: boolean;
  hideLabel?: boolean;
  /** Why this text will not do, if it will not. */
  check?: (text: string) => string | undefined;
}>();
const emit = defineEmits<{ change: [text: string] }>();

/** What is being typed, which the deck may not be able to take yet. */
const typed = ref(value);
const fault = ref<string>();
const id = useId();
let lastSent: string | undefined;

function reset(): void {
  [typed.value, fault.value, lastSent] = [value, undefined, undefined];
}
watch(
  () => value,
  () => {
    if (lastSent === undefined) reset();
  },
);

function take({ target }: Event): void {
  typed.value = (target as HTMLInputElement).value;
  const text = typed.value.replace(/[^\P{Cc}\n]/gu, " ").trim();
  fault.value = required && !text ? t("field.empty") : check?.(text);
  if (!fault.value) emit("change", (lastSent = text));
}
</script>

<template>
  <div class="labelled">
    <label :for="id" :class="hideLabel ? 'spoken' : 'caption'">{{ label }}</label>
    <component
      :is="long ? 'textarea' : 'input'"
      :id
      class="field"
      :type="long ? undefined : 'text'"
      dir="auto"
      autocomplete="off"
      :value="typed"
      :maxlength="most"
      :aria-invalid="fault !== undefined"
      @input="take"
      @blur="reset"
    />
    <span v-if="fault" class="error" role="alert">{{ fault }}</span>
  </div>
</template>

<style scoped>
.labelled {
  align-content: start;
}
textarea.field {
  height: 92px;
  padding-block: 10px;
  color: inherit;
  font: 500 16px/1.3 var(--body);
  resize: vertical;
}
[aria-invalid="true"] {
  border-color: var(--hvt);
}
</style>
