<script setup lang="ts">
import { namesText } from "@hvt/text";
import { t } from "@hvt/text/words/credits";
import RichText from "../ui/RichText.ts";
import SitePage from "../ui/SitePage.vue";

const ICON_MAKERS = [
  "Lorc",
  "Delapouite",
  "John Colburn",
  "Felbrigg",
  "John Redman",
  "Carl Olsen",
  "Sbed",
  "PriorBlue",
  "Willdabeast",
  "Viscious Speed",
  "Lord Berandas",
  "Irongamer",
  "HeavenlyDog",
  "Lucas",
  "Faithtoken",
  "Skoll",
  "Andy Meneely",
  "Cathelineau",
  "Kier Heyl",
  "Aussiesim",
  "Sparker",
  "Zeromancer",
  "Rihlsul",
  "Quoting",
  "Guard13007",
  "DarkZaitzev",
  "SpencerDub",
  "GeneralAce135",
  "Zajkonur",
  "Catsu",
  "Starseeker",
  "Pepijn Poolman",
  "Pierre Leducq",
  "Caro Asercion",
];
</script>

<template>
  <SitePage :title="t('title')" :width="680">
    <article class="stack">
      <h1 class="heading">{{ t("title") }}</h1>
      <h2 class="heading">{{ t("game") }}</h2>
      <p><RichText :parts="t.rich('game.text')" /></p>
      <h2 class="heading">{{ t("icons") }}</h2>
      <p>
        <RichText :parts="t.rich('icons.text')"
          ><template #emblems="{ text }"
            ><a href="https://game-icons.net">{{ text }}</a></template
          ><template #licence="{ text }"
            ><a href="https://creativecommons.org/licenses/by/3.0/">{{ text }}</a></template
          ><template #glyphs="{ text }"
            ><a href="https://lucide.dev">{{ text }}</a></template
          ></RichText
        >
      </p>
      <p class="muted">{{ t("icons.makers", { names: namesText(ICON_MAKERS) }) }}</p>
      <h2 class="heading">{{ t("fonts") }}</h2>
      <p>
        <RichText :parts="t.rich('fonts.text')"
          ><template #licence="{ text }"
            ><a href="https://openfontlicense.org">{{ text }}</a></template
          ></RichText
        >
      </p>
    </article>
  </SitePage>
</template>

<style scoped>
article {
  font-size: 17px;
  line-height: 1.45;
}
h1 {
  font-size: 38px;
}
h2 {
  margin-top: 12px;
}
</style>
