<script setup lang="ts">
import { t } from "@hvt/text/words/home";
import { noiseFrom, skyline } from "../art/geometry.ts";
import { lazyPart } from "../ui/lazy.ts";

defineProps<{ compact: boolean }>();
const CardFan = lazyPart(() => import("./CardFan.vue"));

const noise = noiseFrom("home");
const [far, near] = [skyline("city", 130, 60, noise, 900), skyline("industry", 186, 44, noise, 900)];
</script>

<template>
  <section class="hero" :class="{ compact }">
    <svg viewBox="0 0 900 200" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path :d="far" opacity="0.45" />
      <path :d="near" />
    </svg>
    <div class="pitch stack">
      <h1><span class="caption">Operator Tactics</span> <span class="stencil logo">HVT</span></h1>
      <p>{{ t("pitch") }}</p>
      <slot />
    </div>
    <div class="fan" aria-hidden="true"><CardFan /></div>
  </section>
</template>

<style scoped>
.hero {
  position: relative;
  display: flex;
  align-items: center;
  gap: 24px;
  padding: 18px var(--side) 18px;
  overflow: hidden;
  background: radial-gradient(52% 85% at 72% 85%, #b8421f, #5a1e18aa 55%, transparent);
}
.hero > svg {
  position: absolute;
  inset: auto 0 -1px;
  width: 100%;
  height: min(22vw, 320px);
  min-height: 120px;
  fill: var(--table);
}
.pitch {
  position: relative;
  flex: 0 1 524px;
  gap: 12px;
}
h1 {
  display: grid;
}
.caption {
  color: var(--brass);
  font-size: 28px;
  letter-spacing: 0.3em;
}
.stencil {
  margin: 4px 0 -10px -6px;
  font-size: 156px;
  line-height: 0.86;
}
.pitch > p {
  font-size: 21px;
}
.fan {
  position: relative;
  flex: 1;
  container-type: size;
  height: 420px;
}
@media (width < 900px) and (height < 640px) {
  .fan {
    display: none;
  }
}
@media (width < 900px) {
  .hero {
    flex-direction: column-reverse;
    align-items: stretch;
    gap: 0;
    padding-block: 12px 16px;
    background: radial-gradient(90% 240px at 50% 110px, #a33a1e88, transparent);
  }
  .pitch {
    flex: none;
    gap: 12px;
  }
  h1,
  .pitch > p {
    justify-items: center;
    text-align: center;
  }
  .caption {
    font-size: 17px;
  }
  .stencil {
    margin: 2px 0 -6px;
    font-size: 84px;
  }
  .pitch > p {
    font-size: 17px;
  }
  .fan {
    flex: none;
    height: min(46vw, 260px);
  }
  .compact .fan,
  .compact .pitch > p {
    display: none;
  }
  .compact .stencil {
    font-size: 56px;
  }
}
</style>
