<script setup lang="ts">
import { t } from "@hvt/text/words/learn";
import { isFinished, LESSONS, savedLesson, saveLesson } from "../learn/progress.ts";
import AppIcon from "../ui/AppIcon.vue";
import RichText from "../ui/RichText.ts";
import SideAvatar from "../ui/SideAvatar.vue";
import SitePage from "../ui/SitePage.vue";

const lessons = Object.values(LESSONS).map((lesson) => ({
  lesson,
  started: savedLesson(lesson) !== null,
  finished: isFinished(lesson),
}));
const next = lessons.findIndex(({ finished }) => !finished);
</script>

<template>
  <SitePage :title="t('page')" :width="1080">
    <div class="stack">
      <h1 class="page-title">{{ t("heading") }}</h1>
      <p class="muted">{{ t("intro") }}</p>
      <ol>
        <li v-for="({ lesson, started, finished }, index) in lessons" :key="lesson.id" class="panel stack">
          <p class="caption row">
            <SideAvatar :side="lesson.side" />{{ t("lesson", { number: index + 1 })
            }}<span v-if="finished" class="pill"><AppIcon name="check" />{{ t("finished") }}</span>
          </p>
          <h2 class="heading">{{ t(`title.${lesson.id}`) }}</h2>
          <p>{{ t(`summary.${lesson.id}`) }}</p>
          <RouterLink class="btn" :class="{ go: index === next }" :to="`/learn/${lesson.id}`">{{
            t(finished ? "open.repeat" : started ? "open.resume" : "open.start", { number: index + 1 })
          }}</RouterLink>
          <RouterLink v-if="started" class="btn small" :to="`/learn/${lesson.id}`" @click="saveLesson(lesson, null)">{{
            t("startOver")
          }}</RouterLink>
        </li>
      </ol>
      <section class="panel puzzles">
        <div>
          <h2 class="heading">{{ t("puzzles") }}</h2>
          <p>{{ t("puzzles.text") }}</p>
        </div>
        <RouterLink class="btn" :class="{ go: next < 0 }" to="/puzzles">{{ t("puzzles.solve") }}</RouterLink>
      </section>
      <p class="muted">
        <RichText :parts="t.rich('read')"
          ><template #link="{ text }"
            ><RouterLink to="/rules">{{ text }}</RouterLink></template
          ></RichText
        >
      </p>
    </div>
  </SitePage>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
  gap: 16px;
}
li {
  grid-template-rows: auto auto 1fr;
  padding: 20px;
  font-size: 16px;
}
.puzzles {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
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
