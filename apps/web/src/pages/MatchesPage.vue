<script setup lang="ts">
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/entry";
import { computed } from "vue";
import OwnGauntlets from "../gauntlets/OwnGauntlets.vue";
import MatchRow from "../home/MatchRow.vue";
import { historyReader } from "../session/history.ts";
import { useLoad } from "../session/load.ts";
import { me } from "../session/player.ts";
import AppIcon from "../ui/AppIcon.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import SitePage from "../ui/SitePage.vue";

const read = historyReader();
let pages = 1;
const history = useLoad(() => read(pages));
const matches = computed(() => history.value?.matches ?? []);

function showMore(): void {
  pages++;
  void history.again();
}
</script>

<template>
  <SitePage :title="t('mine')" :width="720">
    <div class="stack">
      <h1 class="page-title">{{ t("mine") }}</h1>
      <p class="muted">
        {{
          history.value && !history.value.hasMore && !matches.length
            ? t("mine.none")
            : me?.handle
              ? t("mine.everywhere")
              : t("mine.here")
        }}
        <RouterLink v-if="!me?.handle" to="/account">{{ t("mine.signIn") }}</RouterLink>
      </p>
      <ul v-if="matches.length" class="stack">
        <template v-for="fetched in matches" :key="fetched.held.id"
          ><MatchRow v-for="{ seat } in fetched.held.seats" :key="seat" :fetched :seat
        /></template>
      </ul>
      <p v-if="history.refusal" class="error" role="alert">{{ history.refusal }}</p>
      <LoadTrouble v-else-if="history.trouble">{{ t("mine.trouble") }}</LoadTrouble>
      <button v-else-if="history.value?.hasMore" class="btn" @click="showMore">{{ common("showMore") }}</button>
      <OwnGauntlets v-if="history.value" />
      <RouterLink class="btn" to="/replay"><AppIcon name="upload" />{{ t("mine.file") }}</RouterLink>
    </div>
  </SitePage>
</template>
