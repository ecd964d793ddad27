<script setup lang="ts">
import { defineAsyncComponent, ref } from "vue";
import HomeHero from "../home/HomeHero.vue";
import JoinByCode from "../home/JoinByCode.vue";
import ResumeList from "../home/ResumeList.vue";
import SideAndDifficulty from "../home/SideAndDifficulty.vue";
import AppIcon from "../ui/AppIcon.vue";
import SitePage from "../ui/SitePage.vue";

const NewMatchDialog = defineAsyncComponent(() => import("../home/NewMatchDialog.vue"));
const inviting = ref(false);
</script>

<template>
  <SitePage>
    <HomeHero>
      <button class="btn go main" @click="inviting = true"><AppIcon name="play" solid />Invite a friend</button>
      <SideAndDifficulty hide-labels />
    </HomeHero>
    <div class="below">
      <ResumeList />
      <section class="panel"><JoinByCode /></section>
    </div>
    <NewMatchDialog v-if="inviting" @close="inviting = false" />
  </SitePage>
</template>

<style scoped>
.btn.main {
  min-height: 76px;
  font-size: clamp(28px, 3vw, 36px);
}
.below {
  display: grid;
  gap: 20px;
  padding: 16px var(--side);
}
section.panel {
  max-width: 524px;
  padding: 14px;
}
</style>
