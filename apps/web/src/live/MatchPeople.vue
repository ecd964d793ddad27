<script setup lang="ts">
import type { MatchView, TableRatings } from "@hvt/protocol";
import { shownName } from "@hvt/text";
import { t } from "@hvt/text/words/live";
import { computed } from "vue";
import RatingMark from "../profile/RatingMark.vue";
import RecordMark from "../profile/RecordMark.vue";
import AppIcon from "../ui/AppIcon.vue";
import HandleMark from "../ui/HandleMark.vue";
import RichText from "../ui/RichText.ts";
import SideAvatar from "../ui/SideAvatar.vue";
import { PLAYER_NAMES, SIDE_NAMES } from "../ui/wording.ts";

const { view, ratings } = defineProps<{ view: MatchView; ratings: TableRatings | null }>();
const others = computed(() =>
  view.seats
    .map((seat, index) => ({ ...seat, rating: ratings?.seats[index] }))
    .filter(({ left }, index) => index !== view.seat && !left),
);
</script>

<template>
  <ul v-if="others.length" :class="{ crowd: others.length > 1 }" :aria-label="t('people')">
    <li v-for="(seat, index) in others" :key="seat.name" class="row">
      <SideAvatar class="avatar" :side="seat.side" />
      <p>
        <span class="name">
          <HandleMark v-if="seat.handle" :handle="seat.handle" />
          <bdi v-else class="clipped" translate="no">{{ shownName(seat.name) }}</bdi>
          <RatingMark v-if="seat.rating" :of="seat.rating" />
        </span>
        <span class="status">
          <small v-if="seat.bot" class="muted clipped">{{ t("people.bot") }} · {{ SIDE_NAMES[seat.side] }}</small>
          <small v-else-if="seat.connected" class="muted clipped"
            ><i /><span class="long">{{ PLAYER_NAMES[seat.side] }} · {{ t("people.online") }}</span
            ><span class="short"
              >{{ SIDE_NAMES[seat.side] }}<span class="spoken"> · {{ t("people.online") }}</span></span
            ></small
          >
          <small v-else-if="view.daysPerMove" class="muted clipped"
            >{{ SIDE_NAMES[seat.side] }} · {{ t("people.away") }}</small
          >
          <small v-else class="error clipped"
            ><AppIcon name="wifi-off" /> {{ SIDE_NAMES[seat.side] }} ·
            <span class="long">{{ t("people.notConnected") }}</span><span class="short">{{
              t("people.away")
            }}</span></small
          >
          <RecordMark v-if="ratings?.record" class="phone-only" :record="ratings.record" brief />
        </span>
      </p>
      <RecordMark v-if="ratings?.record" class="wide-only" :record="ratings.record" />
      <slot v-if="others.findLastIndex(({ side }) => side === seat.side) === index" :side="seat.side" />
    </li>
  </ul>
  <p v-if="view.spectators" class="watching row muted" data-testid="watching">
    <AppIcon name="eye" /><span
      ><RichText :parts="t.rich('people.watching', { count: view.watching })"
        ><template #word="{ text }"
          ><span class="word">{{ text }}</span></template
        ></RichText
      ></span
    >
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
.name,
.status {
  display: flex;
  align-items: baseline;
  gap: 5px;
  min-width: 0;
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
/* Beside a clock, a narrow phone has room for the opponent's name or for these. */
@media (width < 420px) {
  li:has([role="timer"]) .avatar {
    display: none;
  }
}
@media (width < 360px) {
  ul:not(.crowd):has([role="timer"]) + .watching {
    display: none;
  }
}
</style>
