<script setup lang="ts" generic="Chapter extends string">
import { t } from "@hvt/text/words/reference";
import { useIntersectionObserver } from "@vueuse/core";
import { onMounted, ref, useTemplateRef, watch } from "vue";

/** Each chapter is drawn by the slot of its id, and has the address `path#id`. */
defineProps<{ path: string; chapters: readonly (readonly [id: Chapter, title: string])[] }>();

const contents = useTemplateRef<HTMLElement>("contents");
const sections = useTemplateRef<HTMLElement[]>("sections");
const current = ref("");

const READING_BAND = "-22% 0px -60%";
const inBand = new Set<string>();
useIntersectionObserver(
  () => sections.value ?? [],
  (entries) => {
    for (const { target, isIntersecting } of entries) inBand[isIntersecting ? "add" : "delete"](target.id);
    if (!inBand.has(current.value)) current.value = [...inBand][0] ?? current.value;
  },
  { rootMargin: READING_BAND },
);

// On a phone the contents are one row, which follows the reader sideways.
watch(current, (id) => {
  const link = contents.value?.querySelector<HTMLElement>(`[href$="#${id}"]`);
  if (link) contents.value?.scrollTo({ left: link.offsetLeft - 48 });
});

/** It leaves the history alone, so that Back still closes a dialog or leaves the page in one press. */
function turnTo(id: string): void {
  const section = sections.value?.find((each) => each.id === id);
  if (!section) return;
  current.value = id;
  section.scrollIntoView();
  section.querySelector("h2")?.focus({ preventScroll: true });
}

onMounted(() => turnTo(location.hash.slice(1)));
</script>

<template>
  <div class="book">
    <nav ref="contents" :aria-label="t('contents')">
      <a
        v-for="[id, title] in chapters"
        :key="id"
        :href="`${path}#${id}`"
        :aria-current="id === current ? 'location' : undefined"
        @click.exact.prevent="turnTo(id)"
        >{{ title }}</a
      >
    </nav>
    <article class="stack">
      <slot />
      <section v-for="[id, title] in chapters" :id :key="id" ref="sections" class="stack">
        <h2 class="heading" tabindex="-1">{{ title }}</h2>
        <slot :name="id" />
      </section>
    </article>
  </div>
</template>

<style scoped>
.book {
  display: grid;
  grid-template-columns: 170px minmax(0, 1fr);
  align-items: start;
  gap: 12px 24px;
}
nav {
  position: sticky;
  z-index: 2;
  top: 12px;
  display: grid;
}
a {
  display: grid;
  align-items: center;
  min-height: 44px;
  padding: 0 12px;
  border-left: 3px solid var(--line);
  outline-offset: -3px;
  color: var(--muted);
  font: 700 16px/1.1 var(--display);
  letter-spacing: 0.04em;
  text-decoration: none;
  text-transform: uppercase;
}
a:hover,
a[aria-current] {
  color: var(--text);
}
a[aria-current] {
  border-color: var(--brass);
}
article {
  font-size: 17px;
  line-height: 1.45;
}
h2 {
  padding-top: 16px;
  outline: none;
  color: var(--brass);
  font-size: 26px;
}
@media (width < 900px) {
  .book {
    grid-template-columns: minmax(0, 1fr);
  }
  nav {
    top: 0;
    display: flex;
    overflow-x: auto;
    background: var(--panel);
    white-space: nowrap;
  }
  a {
    border-left: 0;
    border-bottom: 3px solid var(--line);
  }
  /* What is scrolled to stops below the contents. */
  article :deep(*) {
    scroll-margin-top: 44px;
  }
}
</style>
