<script setup lang="ts">
import type { Grade } from "@hvt/solver/accuracy";
import GradeMark from "./GradeMark.vue";
import { GRADES } from "./grades.ts";

defineProps<{ decisions: readonly { grade: Grade }[] }>();
const grades = Object.keys(GRADES) as Grade[];
</script>

<template>
  <p class="tally">
    <span v-for="grade in grades" :key="grade">
      <GradeMark :grade /> {{ decisions.filter((each) => each.grade === grade).length }}
    </span>
  </p>
</template>

<style scoped>
.tally {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 16px;
  font-size: 16px;
}
span {
  display: inline-flex;
  align-items: center;
  gap: 6px;
}
</style>
