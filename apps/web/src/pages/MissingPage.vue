<script setup lang="ts">
import DeadEnd from "../ui/DeadEnd.vue";
</script>

<template>
  <DeadEnd
    title="No such page"
    reason="There is nothing at this address. If it was a link, part of it may be missing."
  />
</template>
