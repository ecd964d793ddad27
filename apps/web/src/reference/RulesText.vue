<script setup lang="ts">
import {
  afterWound,
  ATTACK_NEEDS,
  COOP_AWAY_MS,
  DEFAULT_OPTIONS,
  GAUNTLET_LENGTH,
  HAND_SIZE,
  HEAL_NEEDS,
  healRoll,
  HEALS_PER_MISSION,
  needsText,
  OPTION_NAMES,
  PRESETS,
  PROFICIENCY_NEEDS,
  RECOVER_NEEDS,
  TURNS,
  type Faction,
} from "@hvt/rules";
import { DIFFICULTY_NAMES, FACTION_NAMES } from "@hvt/text";
import { emblem } from "../art/emblems.ts";
import { FACTION_LOOKS } from "../art/operator-looks.ts";
import DieStrip from "../rolls/DieStrip.vue";
import { useDeck } from "../ui/deck.ts";
import { OPTION_WORDING } from "../ui/wording.ts";
import AttackExample from "./AttackExample.vue";
import RollExample from "./RollExample.vue";

const deck = useDeck();
const { good, ordinary, bad } = PROFICIENCY_NEEDS;
const drops = [good, ordinary, bad]
  .map((needs) => `${needsText(needs)} becomes ${needsText(afterWound(needs, "wounded"))}`)
  .join(", ");
const tactical = OPTION_NAMES.filter((name) => PRESETS.tactical[name] !== DEFAULT_OPTIONS[name]);

const FACTION_NOTES: Record<Faction, string> = {
  NAF: "Cities on stilts, and the biggest market for hired guns.",
  EO: "Oligarchs, freight, and a past that they keep buried.",
  UKE: "Half-drowned capitals with a long-established black market.",
  PCU: "A widening desert that holds the last of the oil.",
  SCA: "Jungle and dry farmland, where cartels ration the water.",
  NCB: "Watched by machines, and at the front of gene-forging.",
  ACU: "The Sahel and the sea lanes, and the medics that the drought trained.",
};
</script>

<template>
  <article>
    <p>
      A team of operators has to get through {{ GAUNTLET_LENGTH }} face-down challenges, and then has {{ TURNS }} turns
      to bring down a high-value target, the HVT. Everything is settled with one six-sided die.
    </p>

    <h2 class="heading">Setting up</h2>
    <p>A scenario sets the scene and changes no number. The team is dealt face up.</p>
    <table>
      <thead>
        <tr>
          <th>Difficulty</th>
          <th>Operators</th>
          <th>Target’s HP</th>
          <th>Shots a turn</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ operators, hp, shots }, id) in deck.difficulties" :key="id">
          <th>{{ DIFFICULTY_NAMES[id] }}</th>
          <td>{{ operators }}</td>
          <td>{{ hp }}</td>
          <td>{{ shots }}</td>
        </tr>
      </tbody>
    </table>
    <p>
      In a <b>duel</b>, the HVT player picks any of the {{ deck.targets.ids.length }} targets, draws
      {{ HAND_SIZE }} challenges in secret, and lays {{ GAUNTLET_LENGTH }} of them in order. In <b>solo</b> and
      <b>co-op</b>, the deck does all that.
    </p>

    <h2 class="heading">The gauntlet</h2>
    <ol>
      <li>
        The next challenge turns up. The HVT player, or a die, picks one of its six variables, which sets the printed
        number.
      </li>
      <li>A Medic may try a heal.</li>
      <li>One operator deploys and rolls. Whatever the roll, the challenge is then behind you.</li>
    </ol>
    <p>
      The card says which archetypes are Good ({{ needsText(good) }}) or Ordinary ({{ needsText(ordinary) }}). Everyone
      else is Bad ({{ needsText(bad) }}). The operator needs the higher of that and the printed number.
    </p>
    <ul>
      <li>
        <b>Failure</b> costs one step: Active to Wounded, or Wounded to KIA. With nobody alive, the mission is lost.
      </li>
      <li><b>Wounded</b> operators drop a tier: {{ drops }}. They deploy only when nobody is Active.</li>
      <li>
        <b>Pressure</b>, on cards with a bolt, takes 1 off the roll. Operators with the <b>Init</b> star ignore it.
      </li>
      <li><b>Criticals</b> go by the die’s face. A 1 kills. A 6 always succeeds, and heals whoever rolled it.</li>
      <li>
        <b>Everyone deploys once.</b> When only as many challenges remain as operators who have not, they must go.
      </li>
    </ul>
    <RollExample />

    <h2 class="heading">The Medic</h2>
    <p>
      Each Medic has {{ HEALS_PER_MISSION }} tries a mission, and at most one a challenge. On
      {{ needsText(HEAL_NEEDS) }}, any Wounded operator becomes Active, the Medic included. A failed try is spent. There
      is no healing in the confrontation.
    </p>
    <DieStrip class="example" :faces="healRoll('the-medic', 'the-medic').faces" />

    <h2 class="heading">The confrontation</h2>
    <p>
      One die picks which of the target’s three counterattacks it will use. Then, for up to {{ TURNS }} turns, each
      living operator acts once, in any order. An attack needs the first of these that applies, a tier worse if Wounded:
    </p>
    <ol>
      <li>The target is weak to their archetype: the number on its card.</li>
      <li>They are a Commando, Fighter or Sniper: {{ needsText(ATTACK_NEEDS.combat) }}.</li>
      <li>Nobody alive has the target’s weak spot: {{ needsText(ATTACK_NEEDS.fallback) }}.</li>
      <li>Otherwise {{ needsText(ATTACK_NEEDS.default) }}.</li>
    </ol>
    <p>
      A hit takes 1 HP, and there are no criticals. A Wounded operator may <b>Recover</b> instead, becoming Active on
      {{ needsText(RECOVER_NEEDS) }}. After the team, the target fires at a random operator, and a hit costs one step.
      The operators win at 0 HP. The HVT wins if they all die, or if it outlasts turn {{ TURNS }}.
    </p>
    <AttackExample />

    <h2 class="heading">Co-op</h2>
    <p>
      These rules are ours: the tabletop game has none. Two to four players, never more than there are operators, share
      one solo mission. Only its owner acts with an operator, and the first legal move stands; anyone can mark a
      suggestion. A player with nobody left takes an operator from a teammate who has two. A leaver’s operators go to
      those who stay, and after {{ COOP_AWAY_MS / 1000 }} seconds away, a player’s operators are anyone’s until they
      return.
    </p>

    <h2 class="heading">Options</h2>
    <p>
      <b>Standard</b> is all of the above. <b>Tactical</b> makes the HVT player’s choices count for more, by turning on
      the options marked so.
    </p>
    <ul>
      <li v-for="name in OPTION_NAMES" :key="name">
        <b>{{ OPTION_WORDING[name].label }}{{ tactical.includes(name) ? " (Tactical)" : "" }}.</b>
        {{ OPTION_WORDING[name].other }}
      </li>
    </ul>

    <h2 class="heading">If you know the tabletop game</h2>
    <p>Four rulings depart on purpose from the printed rules.</p>
    <ul>
      <li>
        <b>† A failure under Pressure costs one step.</b> The printed rule can be read as two, which is the Double
        option.
      </li>
      <li>
        <b>† A Wounded operator may deploy when nobody is Active.</b> As printed, many games reach a challenge that
        nobody may face.
      </li>
      <li>
        <b>† Any living Medic may treat anyone, and need not deploy next.</b> The rulebook’s own walkthrough plays it
        that way.
      </li>
      <li>
        <b>† The fallback attack counts only the living, and is always granted.</b> As printed, a dead specialist would
        go on blocking it, and it asks for a story that no server can judge.
      </li>
    </ul>

    <h2 class="heading">The setting</h2>
    <p>
      It is 2060. Floods, drought and failing grids have redrawn the map, and between the new powers lies ghost country,
      where the targets hide and the operators earn their pay.
    </p>
    <ul class="factions">
      <li v-for="(name, id) in FACTION_NAMES" :key="id" class="row">
        <component :is="emblem(FACTION_LOOKS[id].emblem)" aria-hidden="true" /><span
          ><b>{{ id }}, {{ name }}.</b> {{ FACTION_NOTES[id] }}</span
        >
      </li>
      <li><b>SCSF, South China Sea Freehold.</b> Open water with no ruler, shared by contractors and smugglers.</li>
    </ul>
  </article>
</template>

<style scoped>
article {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  font-size: 17px;
  line-height: 1.45;
}
h2 {
  margin-top: 16px;
  color: var(--brass);
  font-size: 26px;
}
article > :is(ol, ul) {
  display: grid;
  gap: 6px;
  padding-left: 24px;
  list-style: revert;
}
article > .factions {
  padding: 0;
  list-style: none;
}
.factions svg {
  width: 32px;
  height: 32px;
  margin-right: 6px;
  color: var(--brass);
}
table {
  max-width: 520px;
  border-collapse: collapse;
  font-size: 15px;
  text-align: left;
}
th,
td {
  padding: 5px 8px 5px 0;
  border-bottom: 1px solid var(--line);
}
.example {
  max-width: 320px;
}
</style>
