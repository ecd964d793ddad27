<script setup lang="ts">
import type { RecentContest } from "@hvt/protocol";
import { shownName } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/profile";
import { seriesPath } from "../session/series.ts";
import AppIcon from "../ui/AppIcon.vue";
import RichText from "../ui/RichText.ts";
import { percent } from "../ui/wording.ts";
import { dayText, OUTCOME_NAMES } from "./wording.ts";

defineProps<{ contests: readonly RecentContest[] }>();

const nameOf = ({ opponent }: RecentContest) =>
  opponent.handle ? `@${opponent.handle}` : opponent.name ? shownName(opponent.name) : t("recent.unnamed");

function factsOf({ legs, rated, accuracy, listed, endedAt }: RecentContest): string[] {
  const kind = legs === 1 ? t("recent.duel") : rated ? t("recent.rated") : t("recent.series");
  const judged = accuracy === null ? [] : [t("recent.accuracy", { accuracy: percent(accuracy) })];
  return [kind, ...judged, dayText(endedAt), ...(listed ? [] : [t("recent.private")])];
}
</script>

<template>
  <ul>
    <li v-for="(contest, index) in contests" :key="index" class="row">
      <span class="pill" :class="contest.outcome">{{ OUTCOME_NAMES[contest.outcome] }}</span>
      <p>
        <b class="clipped"
          ><RichText :parts="t.rich('recent.against', { name: nameOf(contest) })">
            <template #vs="{ text }"
              ><span class="muted">{{ text }}</span></template
            >
            <template #who="{ text }"
              ><RouterLink v-if="contest.opponent.handle" :to="`/@${contest.opponent.handle}`" translate="no">{{
                text
              }}</RouterLink
              ><bdi v-else translate="no">{{ text }}</bdi></template
            ></RichText
          ></b
        >
        <span class="muted">{{ factsOf(contest).join(" · ") }}</span>
      </p>
      <RouterLink
        v-if="contest.id"
        class="btn small"
        :to="contest.legs === 2 ? seriesPath(contest.id) : `/m/${contest.id}`"
        ><AppIcon class="wide-only" name="play" />{{ common("replay") }}</RouterLink
      >
      <span v-else class="muted">{{ t("recent.gone") }}</span>
    </li>
  </ul>
</template>

<style scoped>
li {
  gap: 12px;
  min-height: 62px;
  padding-block: 6px 9px;
  border-top: 1px solid var(--panel-line);
}
li:last-child {
  padding-bottom: 0;
}
.pill {
  flex: 0 0 56px;
  justify-content: center;
}
.win {
  background: var(--clear);
  color: var(--ink);
}
.loss {
  background: #4a1214;
}
p {
  display: grid;
  flex: 1;
  min-width: 0;
  font-size: 13px;
}
b {
  font: 700 21px var(--display);
}
b a {
  text-decoration-thickness: 1px;
  text-underline-offset: 3px;
}
/* On a phone the opponent's name needs the width that the outcome would take. */
@media (width < 480px) {
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px 12px;
    padding-top: 9px;
  }
  .pill {
    justify-self: start;
  }
  p {
    grid-row: 2;
  }
  li > :last-child {
    grid-area: 1 / 2 / span 2;
  }
}
</style>
