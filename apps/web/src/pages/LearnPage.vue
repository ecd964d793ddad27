<script setup lang="ts">
import { SIDES } from "@hvt/rules";
import { isFinished, LESSONS, savedLesson, saveLesson } from "../learn/progress.ts";
import AppIcon from "../ui/AppIcon.vue";
import SideAvatar from "../ui/SideAvatar.vue";
import SitePage from "../ui/SitePage.vue";

const lessons = SIDES.map((side) => LESSONS[side]).map((lesson) => ({
  lesson,
  started: savedLesson(lesson) !== null,
  finished: isFinished(lesson),
}));
const next = lessons.findIndex(({ finished }) => !finished);
</script>

<template>
  <SitePage title="Learn" :width="880">
    <div class="stack">
      <h1 class="page-title">Learn to play</h1>
      <p class="muted">Two short lessons on the real table. Stop whenever you like: your place is kept.</p>
      <ol>
        <li v-for="({ lesson, started, finished }, index) in lessons" :key="lesson.side" class="panel stack">
          <p class="caption row">
            <SideAvatar :side="lesson.side" />Lesson {{ index + 1
            }}<span v-if="finished" class="pill"><AppIcon name="check" />Finished</span>
          </p>
          <h2 class="heading">{{ lesson.title }}</h2>
          <p>{{ lesson.summary }}</p>
          <RouterLink class="btn" :class="{ go: index === next }" :to="`/learn/${lesson.side}`"
            >{{ finished ? "Repeat" : started ? "Resume" : "Start" }} lesson {{ index + 1 }}</RouterLink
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
.pill {
  margin-left: auto;
  color: var(--clear);
}
h2 {
  font-size: 28px;
}
.btn:not(.small) {
  min-height: 54px;
}
</style>
