<script setup lang="ts">
import { ref } from "vue";
import LiveList from "../home/LiveList.vue";
import SitePage from "../ui/SitePage.vue";

/** Where each page after the first begins. */
const pages = ref<string[]>([]);
</script>

<template>
  <SitePage title="Watch" :width="1352">
    <div class="stack">
      <h1 class="page-title">Live now</h1>
      <LiveList v-slot="{ next }" :before="pages.at(-1)">
        <nav v-if="next || pages.length" class="row" aria-label="More matches">
          <button class="btn small" :disabled="!pages.length" @click="pages.pop()">Newer</button>
          Page {{ pages.length + 1 }}
          <button class="btn small" :disabled="!next || pages.includes(next)" @click="next && pages.push(next)">
            Older
          </button>
        </nav>
      </LiveList>
    </div>
  </SitePage>
</template>

<style scoped>
nav {
  justify-content: center;
  gap: 16px;
}
</style>
