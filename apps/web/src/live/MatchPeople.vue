<script setup lang="ts">
import type { MatchView } from "@hvt/protocol";
import { computed } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import SideAvatar from "../ui/SideAvatar.vue";
import { PLAYER_NAMES, SIDE_NAMES } from "../ui/wording.ts";

const { view } = defineProps<{ view: MatchView }>();
const others = computed(() => view.seats.filter(({ left }, index) => index !== view.seat && !left));
</script>

<template>
  <ul v-if="others.length" :class="{ crowd: others.length > 1 }" aria-label="Players">
    <li v-for="(seat, index) in others" :key="seat.name" class="row">
      <SideAvatar class="avatar" :side="seat.side" />
      <p>
        <bdi class="clipped" translate="no">{{ seat.name }}</bdi>
        <small v-if="seat.bot" class="muted clipped">Bot · {{ SIDE_NAMES[seat.side] }}</small>
        <small v-else-if="seat.connected" class="muted clipped"
          ><i /><span class="long">{{ PLAYER_NAMES[seat.side] }} · online</span
          ><span class="short">{{ SIDE_NAMES[seat.side] }}<span class="spoken"> · online</span></span></small
        >
        <small v-else class="error clipped"
          ><AppIcon name="wifi-off" /> {{ SIDE_NAMES[seat.side] }} · <span class="long">Not connected</span
          ><span class="short">away</span></small
        >
      </p>
      <slot v-if="others.findLastIndex(({ side }) => side === seat.side) === index" :side="seat.side" />
    </li>
  </ul>
  <p v-if="view.spectators" class="watching row muted" data-testid="watching">
    <AppIcon name="eye" /><span>{{ view.watching }} <span class="word">watching</span></span>
  </p>
</template>

<style scoped>
ul {
  display: flex;
  gap: 16px;
  min-width: 0;
}
li {
  min-width: 0;
}
li p {
  display: grid;
  max-width: 170px;
  line-height: 1.2;
}
bdi {
  font-weight: 700;
  text-align: left;
}
small {
  position: relative;
  font-size: 12px;
}
.short {
  display: none;
}
i {
  display: inline-block;
  width: 7px;
  height: 7px;
  margin-right: 4px;
  border-radius: 50%;
  background: var(--clear);
}
.watching {
  position: relative;
  gap: 5px;
  white-space: nowrap;
}
@media (width < 1200px) {
  .word {
    position: absolute;
    width: 1px;
    overflow: hidden;
    white-space: nowrap;
    clip-path: inset(50%);
  }
  .long {
    display: none;
  }
  .short {
    display: inline;
  }
}
@media (width < 900px) {
  ul {
    gap: 10px;
  }
  .crowd,
  .crowd li {
    flex: 1 1 0;
  }
  .crowd .avatar {
    display: none;
  }
  li {
    gap: 5px;
  }
}
</style>
