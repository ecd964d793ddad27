<script setup lang="ts">
import type { PlayerRating } from "@hvt/protocol";
import type { Side } from "@hvt/rules";
import RatingMark from "../profile/RatingMark.vue";
import SideAvatar from "../ui/SideAvatar.vue";
import { SIDE_NAMES } from "../ui/wording.ts";

defineProps<{ side: Side; name: string; rating?: PlayerRating | null; note: string; mirrored: boolean }>();
/** A longer name is set smaller before it is cut short. */
const FITS_LARGE = 14;
</script>

<template>
  <div class="plate" :class="[side, { mirrored }]">
    <SideAvatar class="avatar wide-only" :side />
    <p>
      <bdi class="clipped" :class="{ long: name.length > FITS_LARGE }" translate="no">{{ name }}</bdi>
      <span class="facts">
        <b>{{ SIDE_NAMES[side] }}</b>
        <RatingMark v-if="rating" class="rating" :of="rating" />
        <span v-if="note" class="muted">{{ note }}</span>
      </span>
    </p>
    <slot />
  </div>
</template>

<style scoped>
.plate {
  --side: var(--operators);
  --deep: #0f474b;
  --towards: 90deg;
  display: flex;
  align-items: center;
  gap: 20px;
  min-height: 96px;
  padding: 0 var(--edge);
  background: linear-gradient(var(--towards), var(--deep), var(--bar));
}
.hvt {
  --side: var(--hvt);
  --deep: #641a1b;
}
.mirrored {
  --towards: 270deg;
  flex-direction: row-reverse;
}
.plate .avatar {
  width: 66px;
  height: 66px;
  border-width: 3px;
  font-size: 40px;
}
p {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  justify-items: start;
  min-width: 0;
  max-width: 100%;
}
.mirrored p {
  justify-items: end;
}
bdi {
  max-width: 100%;
  font: 700 52px/58px var(--display);
}
.long {
  font-size: 36px;
}
.facts {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 14px;
  font: 700 21px/1.1 var(--display);
  letter-spacing: 0.08em;
  text-transform: uppercase;
}
.facts b {
  color: var(--side);
}
.facts .rating {
  font-size: 1.2em;
}
@media (width < 900px) {
  .plate {
    flex-direction: column;
    align-items: start;
    gap: 2px;
    min-height: 0;
    padding-block: 6px;
  }
  .mirrored {
    align-items: end;
  }
  bdi,
  .long {
    font: 700 24px/1.2 var(--display);
  }
  .facts {
    font-size: 13px;
  }
}
</style>
