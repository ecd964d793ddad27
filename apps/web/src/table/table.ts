import type { MoveAnswer } from "@hvt/protocol";
import { actorOf, cut, fold, redact, sideNames, tell, type MatchRecord, type Step, type Viewer } from "@hvt/rules";
import { computed, inject, provide, ref, type InjectionKey } from "vue";
import { notify } from "../ui/notice.ts";
import { isolate } from "../ui/wording.ts";
import { rollsIn } from "./outcomes.ts";
import { usePlayback } from "./playback.ts";
import { useRollingFace } from "./rolling-face.ts";

export interface TableProps {
  /** As much of the match as this viewer may know. */
  record: MatchRecord;
  viewer: Viewer;
  /** Makes a move in answer to the first `at` steps. Without it the table is only looked at. */
  move?: (step: Step, at: number) => Promise<MoveAnswer>;
  /** Where an unfinished draft is kept in this browser. */
  draftKey?: string;
}

function createTable(props: Readonly<TableProps>) {
  const playback = usePlayback(() => props.record);
  const record = computed(() => {
    const players = props.record.players?.map(({ side, name }) => ({ side, name: isolate(name) }));
    return redact(cut({ ...props.record, players }, playback.shown.value), props.viewer);
  });
  const replay = computed(() => fold(record.value));
  const position = computed(() => replay.value.position);

  /** The decision on the table. It stays there while the die that answers it rolls, and after the last one. */
  const decision = computed(() => {
    const decided = ({ before: { phase } }: (typeof replay.value.moments)[number]) => phase.kind !== "roll";
    const { phase } = position.value;
    const answered = phase.kind === "over" || (phase.kind === "roll" && phase.roll.kind !== "profile");
    return (answered && replay.value.moments.findLast(decided)?.before) || position.value;
  });

  const myTurn = computed(
    () => !playback.playing.value && props.move !== undefined && actorOf(position.value) === props.viewer,
  );
  /** The move that has been sent and not yet answered. */
  const sending = ref<Step | null>(null);
  const ready = computed(() => myTurn.value && !sending.value);

  async function send(step: Step): Promise<void> {
    if (!ready.value || !props.move) return;
    sending.value = step;
    const answer = await props.move(step, playback.shown.value);
    sending.value = null;
    if (!answer.ok) notify(answer.error);
  }

  return {
    ...playback,
    props,
    record,
    position,
    decision,
    myTurn,
    sending,
    ready,
    send,
    face: useRollingFace(playback.rolling),
    names: computed(() => sideNames(record.value)),
    lines: computed(() => tell(record.value)),
    rolls: computed(() => rollsIn(replay.value.moments)),
  };
}

export type Table = ReturnType<typeof createTable>;

const TABLE: InjectionKey<Table> = Symbol("table");

export function provideTable(props: Readonly<TableProps>): Table {
  const table = createTable(props);
  provide(TABLE, table);
  return table;
}

export function useTable(): Table {
  const table = inject(TABLE);
  if (!table) throw new Error("This component belongs inside a GameTable.");
  return table;
}
