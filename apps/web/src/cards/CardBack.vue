<script setup lang="ts">
import { t } from "@hvt/text/words/cards";
import AppIcon from "../ui/AppIcon.vue";

const diamonds = Array.from(
  { length: 22 },
  (_, ring) => `M63 ${91 - ring * 9}l${ring * 7} ${ring * 9}l${-ring * 7} ${ring * 9}l${-ring * 7} ${-ring * 9}Z`,
).join("");
</script>

<template>
  <span class="back" role="img" :aria-label="t('faceDown')">
    <svg viewBox="0 0 126 182" preserveAspectRatio="xMidYMid slice">
      <path :d="diamonds" fill="none" stroke="#b23a2e" opacity="0.55" />
      <circle cx="63" cy="91" r="40" fill="#1d0708" stroke="currentColor" stroke-width="1.5" />
      <AppIcon name="target" x="30" y="58" width="66" height="66" />
    </svg>
  </span>
</template>

<style scoped>
.back {
  position: relative;
  display: block;
  flex: none;
  width: var(--card-width, 100%);
  aspect-ratio: 5 / 7;
  border-radius: 9% / 6.4%;
  background: #1d0708;
  box-shadow:
    inset 0 0 0 1px #a6854c,
    var(--card-shadow);
  color: var(--brass);
}
.back > svg {
  position: absolute;
  inset: 2.8% 4%;
  width: 92%;
  height: 94.4%;
  border-radius: 6% / 4.3%;
  background: #4a1214;
}
</style>
