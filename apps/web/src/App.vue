<script setup lang="ts">
import MapBackdrop from "./art/MapBackdrop.vue";
import NoticeToast from "./ui/NoticeToast.vue";
</script>

<template>
  <MapBackdrop />
  <!-- Keyed, so that nothing of one match is carried into the next. -->
  <RouterView v-slot="{ Component, route }">
    <component :is="Component" :key="route.meta.key ?? route.path" />
  </RouterView>
  <NoticeToast />
</template>
