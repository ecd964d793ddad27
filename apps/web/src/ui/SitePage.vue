<script setup lang="ts">
import { preferences } from "../preferences.ts";
import SideAvatar from "./SideAvatar.vue";
import SiteLogo from "./SiteLogo.vue";
import { usePageTitle } from "./title.ts";

const { title = "", width } = defineProps<{ title?: string; width?: number }>();
usePageTitle(() => title);
</script>

<template>
  <div class="page">
    <header class="row">
      <SiteLogo />
      <p v-if="preferences.name" class="who row">
        <SideAvatar side="operators" />
        <span
          ><bdi class="clipped">{{ preferences.name }}</bdi
          ><small class="muted wide-only">No account needed</small></span
        >
      </p>
    </header>
    <main :class="{ column: width }" :style="{ maxWidth: width && `${width}px` }"><slot /></main>
    <footer class="muted">
      Icons by game-icons.net contributors, CC BY 3.0 · <RouterLink to="/credits">Credits</RouterLink>
    </footer>
  </div>
</template>

<style scoped>
.page {
  --side: max(56px, (100vw - 1328px) / 2);
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  min-height: 100dvh;
}
header {
  gap: 24px;
  height: 56px;
  padding: 0 var(--side);
  border-bottom: 1px solid #22333a;
  background: var(--bar);
}
.who {
  min-width: 0;
  margin-left: auto;
  line-height: 1.15;
}
.who span:last-child {
  display: grid;
}
bdi {
  font-weight: 700;
}
small,
footer {
  font-size: 12px;
}
.column {
  width: 100%;
  margin-inline: auto;
  padding: 32px 12px;
}
footer {
  padding: 12px var(--side);
}
@media (width < 900px) {
  .page {
    --side: 12px;
  }
  .column {
    padding-block: 16px;
  }
}
</style>
