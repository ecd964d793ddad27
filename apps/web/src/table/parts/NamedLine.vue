<script setup lang="ts">
import type { Part } from "@hvt/text";
import RichText from "../../ui/RichText.ts";

/** A sentence on one line. Where there is too little room, the name in its `<who>` gives way and the rest stays whole. */
defineProps<{ parts: readonly Part[] }>();
</script>

<template>
  <span class="named" :class="{ nameless: parts.length === 1 }"
    ><RichText :parts
      ><template #who="{ text }"
        ><bdi class="clipped">{{ text }}</bdi></template
      ></RichText
    ></span
  >
</template>

<style scoped>
.named {
  display: flex;
  min-width: 0;
  white-space: pre;
}
.nameless {
  white-space: normal;
}
</style>
