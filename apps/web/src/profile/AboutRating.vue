<script setup lang="ts">
import { POOLED_SERIES, SETTLING_SERIES } from "@hvt/solver/rating";
import { t } from "@hvt/text/words/profile";
import RichText from "../ui/RichText.ts";
</script>

<template>
  <section id="about" class="panel stack">
    <h2 class="heading">{{ t("about.title") }}</h2>
    <p>
      <RichText :parts="t.rich('about.sum', { count: POOLED_SERIES })"
        ><template #link="{ text }"
          ><RouterLink to="/rules#accuracy">{{ text }}</RouterLink></template
        ></RichText
      >
    </p>
    <p>
      {{ t("about.which", { count: SETTLING_SERIES }) }}
    </p>
    <p>
      {{ t("about.forfeit") }}
    </p>
    <p>{{ t("about.solver") }}</p>
  </section>
</template>

<style scoped>
section {
  gap: 8px;
  padding: 16px;
}
p {
  max-width: 90ch;
  color: var(--muted);
  font-size: 15px;
}
</style>
