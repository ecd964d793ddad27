<script setup lang="ts">
import { DIFFICULTY_NAMES } from "@hvt/text";
import { useDeck } from "../ui/deck.ts";

const deck = useDeck();
</script>

<template>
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
