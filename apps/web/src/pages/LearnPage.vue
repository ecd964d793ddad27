<script setup lang="ts">
import { SIDES } from "@hvt/rules";
import { LESSONS, savedLesson, saveLesson } from "../learn/progress.ts";
import SideAvatar from "../ui/SideAvatar.vue";
import SitePage from "../ui/SitePage.vue";

const lessons = SIDES.map((side) => ({ lesson: LESSONS[side], started: savedLesson(LESSONS[side]) !== null }));
</script>

<template>
  <SitePage title="Learn" :width="880">
    <div class="stack">
      <h1 class="page-title">Learn to play</h1>
      <p class="muted">Two short lessons on the real table. Stop whenever you like: your place is kept.</p>
      <ol>
        <li v-for="({ lesson, started }, index) in lessons" :key="lesson.side" class="panel stack">
          <p class="caption row"><SideAvatar :side="lesson.side" />Lesson {{ index + 1 }}</p>
          <h2 class="heading">{{ lesson.title }}</h2>
          <p>{{ lesson.summary }}</p>
          <RouterLink class="btn" :class="{ go: index === 0 }" :to="`/learn/${lesson.side}`"
            >{{ started ? "Resume" : "Start" }} lesson {{ index + 1 }}</RouterLink
          >
          <RouterLink v-if="started" class="btn small" :to="`/learn/${lesson.side}`" @click="saveLesson(lesson, null)"
            >Start over</RouterLink
          >
        </li>
      </ol>
      <p class="muted">Rather read? <RouterLink to="/rules">The rules are on one page</RouterLink>.</p>
    </div>
  </SitePage>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
  gap: 16px;
}
li {
  padding: 20px;
  font-size: 16px;
}
h2 {
  font-size: 28px;
}
.btn:not(.small) {
  min-height: 54px;
}
</style>
