<script setup lang="ts">
import { DIFFICULTY_NAMES } from "@hvt/text";
import { t } from "@hvt/text/words/reference";
import { useDeck } from "../ui/deck.ts";

const deck = useDeck();
</script>

<template>
  <table>
    <thead>
      <tr>
        <th>{{ t("table.difficulty") }}</th>
        <th>{{ t("table.operators") }}</th>
        <th>{{ t("table.hp") }}</th>
        <th>{{ t("table.shots") }}</th>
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
</template>

<style scoped>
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
</style>
