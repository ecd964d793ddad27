<script setup lang="ts">
import SitePage from "../ui/SitePage.vue";
</script>

<template>
  <SitePage title="Credits" :width="680">
    <article class="stack">
      <h1 class="heading">Credits</h1>
      <h2 class="heading">The game</h2>
      <p>
        <i>Operator Tactics: HVT</i> is a tabletop card game of the Terra Conflictus setting. Its rules, names and
        numbers belong to its makers. Its rulebook grants no licence, and this site claims none. The wording of the
        cards and the rules here is our own.
      </p>
      <h2 class="heading">Icons</h2>
      <p>
        The emblems are from <a href="https://game-icons.net">game-icons.net</a>, under
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. We have recoloured them. The interface’s
        glyphs are from <a href="https://lucide.dev">Lucide</a>, under the ISC licence.
      </p>
      <p class="muted">
        The game-icons.net collection is made by Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen,
        Sbed, PriorBlue, Willdabeast, Viscious Speed, Lord Berandas, Irongamer, HeavenlyDog, Lucas, Faithtoken, Skoll,
        Andy Meneely, Cathelineau, Kier Heyl, Aussiesim, Sparker, Zeromancer, Rihlsul, Quoting, Guard13007, DarkZaitzev,
        SpencerDub, GeneralAce135, Zajkonur, Catsu, Starseeker, Pepijn Poolman, Pierre Leducq, Caro Asercion and its
        other contributors.
      </p>
      <h2 class="heading">Fonts</h2>
      <p>
        Barlow and Barlow Condensed are by The Barlow Project Authors, and Saira Stencil One is by The Saira Stencil
        Project Authors. All are under the
        <a href="https://openfontlicense.org">SIL Open Font License 1.1</a>.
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
