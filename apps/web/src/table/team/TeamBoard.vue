<script setup lang="ts">
import { t } from "@hvt/text/words/table";
import { nextTick, useTemplateRef } from "vue";
import MissionLog from "../parts/MissionLog.vue";
import { useSelection } from "../state/selection.ts";
import { useTable } from "../state/table.ts";
import ActionPanel from "./ActionPanel.vue";
import OperatorStation from "./OperatorStation.vue";

const { position } = useTable();
const { pick } = useSelection();
const board = useTemplateRef<HTMLElement>("board");

/** Each key stands for a button, so a key can do nothing that the screen does not offer. */
const BUTTONS: Partial<Record<string, string>> = { h: "[data-heal]", r: "[data-recover]" };

async function onKey(event: KeyboardEvent): Promise<void> {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const find = (selector: string) => board.value?.querySelector<HTMLElement>(selector);
  const member = position.value.team[Number(event.key) - 1];
  const onPicked = event.target instanceof Element && event.target.matches(".board, .pick[aria-pressed=true]");
  const button = event.key === "Enter" && onPicked ? "[data-main]" : BUTTONS[event.key.toLowerCase()];
  if (member) {
    pick(member.id);
    await nextTick();
    find(".pick[aria-pressed=true]")?.focus();
  } else if (button) {
    event.preventDefault();
    find(button)?.click();
  }
}
</script>

<template>
  <section
    ref="board"
    class="board"
    :class="{ four: position.team.length > 3 }"
    data-part="team"
    :aria-label="t('team')"
    tabindex="-1"
    @keydown="onKey"
  >
    <div class="log panel">
      <h2 class="caption">{{ t("log") }}</h2>
      <MissionLog />
    </div>
    <ul>
      <OperatorStation v-for="member in position.team" :key="member.id" :member />
    </ul>
    <ActionPanel class="action" />
  </section>
</template>

<style scoped>
.board {
  display: flex;
  flex: 54 0 auto;
  outline: none;
}
ul {
  display: flex;
}
.log {
  display: none;
}
@media (width >= 900px) {
  .board {
    gap: 1.4vw;
    padding: 6px var(--edge) 14px;
  }
  ul {
    flex: 1;
    justify-content: center;
    gap: 12px;
    min-width: 0;
  }
  li {
    flex: 0 1 320px;
  }
  .action {
    flex: 0 0 clamp(170px, 15.5vw, 220px);
  }
}
@media (width >= 1200px) {
  .board:not(.four) .log {
    display: flex;
    flex: 0 0 clamp(180px, 14vw, 210px);
    flex-direction: column;
    gap: 10px;
    container-type: size;
    margin-top: 26px;
    padding: 12px 6px 6px 12px;
  }
}
@media (width < 900px) {
  .board {
    flex-direction: column;
    gap: 6px;
    padding: 7px var(--gutter) calc(var(--dock-height) + 6px);
  }
  ul {
    flex-direction: column;
    gap: 6px;
  }
}
@media (600px <= width < 900px) and (height < 480px) {
  .board {
    padding-top: 4px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(250px, 1fr));
  }
}
@media (780px <= width < 900px) and (height < 480px) {
  .four ul {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
}
</style>
