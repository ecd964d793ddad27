<script setup lang="ts">
import { formatCode } from "@hvt/protocol";
import { actorOf, DIFFICULTIES, type Position } from "@hvt/rules";
import { onMounted, shallowRef } from "vue";
import { playInTab } from "../live/seats.ts";
import { unfinishedMatches, type Unfinished } from "../live/unfinished.ts";
import SideAvatar from "../ui/SideAvatar.vue";
import { isolate, stageText } from "../ui/wording.ts";

function rowsOf({ held, record, position }: Unfinished) {
  const players = record.players ?? [];
  const lobby = record.steps.length === 0;
  return held.seats.map(({ seat }) => {
    const side = players[seat]?.side ?? "operators";
    const others = players.filter((_, index) => index !== seat).map(({ name }) => isolate(name));
    const title = lobby ? `Room ${formatCode(held.code ?? "")}` : `vs ${others.join(", ")}`;
    return { id: held.id, seat, side, title, note: noteOf(position, lobby), yourTurn: actorOf(position) === side };
  });
}

function noteOf(position: Position, lobby: boolean): string {
  return `${DIFFICULTIES[position.difficulty].name} · ${lobby ? "Waiting for a friend" : stageText(position)}`;
}

const rows = shallowRef<ReturnType<typeof rowsOf>>([]);
onMounted(async () => (rows.value = (await unfinishedMatches()).flatMap(rowsOf)));
</script>

<template>
  <section v-if="rows.length" class="stack">
    <h2 class="heading">Your unfinished matches</h2>
    <ul>
      <li v-for="{ id, seat, side, title, note, yourTurn } in rows" :key="id + seat" class="panel row">
        <SideAvatar :side />
        <p>
          <b class="clipped">{{ title }}</b><span class="muted">{{ note }}</span>
        </p>
        <span v-if="yourTurn" class="pill go">Your turn</span>
        <RouterLink class="btn small" :to="`/m/${id}`" @click="playInTab(id, seat)">Resume</RouterLink>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 400px), 1fr));
  gap: 12px;
}
li {
  gap: 10px;
  padding: 12px 12px 14px;
}
p {
  display: grid;
  flex: 1;
  min-width: 0;
  font-size: 13px;
}
p b {
  font: 700 21px var(--display);
}
</style>
