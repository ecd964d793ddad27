<script setup lang="ts">
import type { Entry } from "@hvt/protocol";
import PlayerEmblem from "../profile/PlayerEmblem.vue";

defineProps<{ entry: Entry }>();
</script>

<template>
  <PlayerEmblem class="face" :seed="entry.handle ?? entry.player" />
</template>

<style scoped>
.face.face {
  width: var(--face, 30px);
  height: var(--face, 30px);
}
</style>
