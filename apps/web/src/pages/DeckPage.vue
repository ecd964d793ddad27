<script setup lang="ts">
import { DECK_DAYS } from "@hvt/protocol";
import { deckFrom } from "@hvt/rules";
import { deckWords } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/deckPage";
import { t as options } from "@hvt/text/words/options";
import { computed, ref } from "vue";
import { downloadJson } from "../device/download.ts";
import ModeTile from "../home/ModeTile.vue";
import NewMatchDialog from "../home/NewMatchDialog.vue";
import CardBrowser from "../reference/CardBrowser.vue";
import { useLinks } from "../session/links.ts";
import { useLoad } from "../session/load.ts";
import { api } from "../session/server.ts";
import type { MatchKind } from "../session/setup.ts";
import AppIcon from "../ui/AppIcon.vue";
import CopyButton from "../ui/CopyButton.vue";
import DeadEnd from "../ui/DeadEnd.vue";
import { provideDeck } from "../ui/deck.ts";
import DeckDifferences from "../ui/DeckDifferences.vue";
import LinkField from "../ui/LinkField.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import SitePage from "../ui/SitePage.vue";

const { id } = defineProps<{ id: string }>();

const WAYS = [
  { kind: "friend", emblem: "lightning-trio", colours: "fighter" },
  { kind: "bot", emblem: "processor", colours: "hacker" },
  { kind: "solo", emblem: "balaclava", colours: "sniper" },
  { kind: "coop", emblem: "three-friends", colours: "commando" },
] as const;
const CONTESTS = [
  { kind: "gauntlets", emblem: "time-bomb", colours: "spy" },
  { kind: "events", emblem: "eagle-head", colours: "recon" },
] as const;

const loading = useLoad(() => api.deck(id));
const file = computed(() => loading.value);
provideDeck(() => deckFrom(file.value));
const hasTeams = computed(() => Object.values(deckFrom(file.value).difficulties).some((level) => level.operators > 1));
const ways = computed(() => WAYS.filter(({ kind }) => kind !== "coop" || hasTeams.value));
const links = useLinks();
const dialog = ref<MatchKind | null>(null);
</script>

<template>
  <DeadEnd v-if="loading.refusal" :title="t('failed')" :reason="loading.refusal" />
  <SitePage v-else :title="file ? deckWords(file).name : t('title')" :width="1352">
    <div v-if="file" class="stack">
      <header>
        <p class="caption">{{ options("deck.notPrinted") }}</p>
        <h1 class="page-title">
          <bdi translate="no">{{ deckWords(file).name }}</bdi>
        </h1>
        <p v-if="file.text" class="muted">
          <bdi>{{ deckWords(file).text }}</bdi>
        </p>
      </header>
      <div class="ways">
        <ModeTile
          v-for="{ kind, ...tile } in ways"
          :key="kind"
          v-bind="tile"
          :title="t(`way.${kind}`)"
          :text="t(`way.${kind}.text`)"
          @click="dialog = kind"
        />
        <ModeTile
          v-for="{ kind, ...tile } in CONTESTS"
          :key="kind"
          v-bind="tile"
          :title="t(`way.${kind}`)"
          :text="t(`way.${kind}.text`)"
          @click="$router.push({ path: `/${kind}`, query: { deck: id } })"
        />
      </div>
      <div class="about">
        <section class="panel stack" :aria-label="t('differs')"><DeckDifferences /></section>
        <section class="panel stack" :aria-label="t('share')">
          <div class="row">
            <LinkField :link="links.page(`/d/${id}`)" :label="t('link')" />
            <CopyButton class="small" :link="links.page(`/d/${id}`)" :aria-label="t('link.copy')">{{
              common("copy")
            }}</CopyButton>
          </div>
          <p class="muted">
            {{ t("kept", { days: DECK_DAYS }) }}
          </p>
          <div class="row actions">
            <button class="btn small" @click="downloadJson(file, `hvt-deck-${id.slice(0, 8)}`)">
              <AppIcon name="download" />{{ t("download") }}
            </button>
            <RouterLink class="btn small" :to="`/print/${id}`">{{ t("print") }}</RouterLink>
            <RouterLink class="btn small" :to="`/workshop?from=${id}`">{{ t("edit") }}</RouterLink>
          </div>
        </section>
      </div>
      <h2 class="heading">{{ t("cards") }}</h2>
      <CardBrowser tags />
      <NewMatchDialog v-if="dialog" :kind="dialog" :file @close="dialog = null" />
    </div>
    <LoadTrouble v-else-if="loading.trouble">{{ t("trouble") }}</LoadTrouble>
    <p v-else class="muted" role="status">{{ t("opening") }}</p>
  </SitePage>
</template>

<style scoped>
header {
  overflow-wrap: anywhere;
}
.ways {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
  gap: 12px;
}
.about {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  align-items: start;
  gap: 12px;
}
.about > .panel {
  padding: 14px 16px;
}
.actions {
  flex-wrap: wrap;
  row-gap: 12px;
}
@media (width < 900px) {
  .about {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
