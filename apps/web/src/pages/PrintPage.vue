<script setup lang="ts">
import { deckFrom, FIELD_CONDITIONS, type DeckFile } from "@hvt/rules";
import { deckWords } from "@hvt/text";
import { t } from "@hvt/text/words/print";
import { useEventListener } from "@vueuse/core";
import { computed, shallowRef } from "vue";
import PrintShop from "../print/PrintShop.vue";
import { useLoad } from "../session/load.ts";
import { OPEN_DECK_KEY, readOpenDeck } from "../session/open-deck.ts";
import { api } from "../session/server.ts";
import DeadEnd from "../ui/DeadEnd.vue";
import { provideDeck } from "../ui/deck.ts";
import LoadTrouble from "../ui/LoadTrouble.vue";
import { router } from "../ui/router.ts";
import SitePage from "../ui/SitePage.vue";

const { id = "" } = defineProps<{ id?: string }>();

const draft = shallowRef(readOpenDeck());
useEventListener("storage", ({ key }) => {
  if (key === OPEN_DECK_KEY) draft.value = readOpenDeck();
});
const isPublished = !["", "field-conditions", "workshop"].includes(id);
const loading = useLoad(async () => (isPublished ? api.deck(id) : null));

/** The decks on offer, by the end of their address. The standard one has no file. */
const decks = computed(() => {
  const files = new Map<string, DeckFile | null>([
    ["", null],
    ["field-conditions", FIELD_CONDITIONS],
  ]);
  if (draft.value) files.set("workshop", draft.value);
  return loading.value ? files.set(id, loading.value) : files;
});
provideDeck(() => deckFrom(decks.value.get(id)));

function nameOf(key: string, file: DeckFile | null): string {
  if (!file) return t("deck.standard");
  return key === "workshop" ? t("deck.workshop", { name: file.name }) : deckWords(file).name;
}

const chosen = computed({
  get: () => id,
  set: (next) => void router.push({ path: next ? `/print/${next}` : "/print", query: router.currentRoute.value.query }),
});
const refusal = computed(() => (id === "workshop" && !draft.value ? t("refused.workshop") : loading.refusal));
</script>

<template>
  <DeadEnd v-if="refusal" :title="t('refused')" :reason="refusal">
    <RouterLink class="btn" to="/print">{{ t("refused.standard") }}</RouterLink>
  </DeadEnd>
  <SitePage v-else :title="t('title')" :width="1240">
    <div class="stack">
      <h1 class="page-title">{{ t("title") }}</h1>
      <PrintShop v-if="decks.has(id)">
        <label class="labelled">
          <span class="caption">{{ t("deck") }}</span>
          <select v-model="chosen" class="field">
            <option v-for="[key, file] in decks" :key :value="key">
              {{ nameOf(key, file) }}
            </option>
          </select>
        </label>
      </PrintShop>
      <LoadTrouble v-else-if="loading.trouble">{{ t("deck.trouble") }}</LoadTrouble>
      <p v-else class="muted" role="status">{{ t("deck.opening") }}</p>
    </div>
  </SitePage>
</template>

<style scoped>
select {
  width: 100%;
  text-overflow: ellipsis;
}
</style>
