import { isDelegable, type MoveAnswer } from "@hvt/protocol";
import {
  actorOf,
  choicesOf,
  variablesPlayAlike,
  type Moment,
  type OperatorId,
  type Pledge,
  type Side,
  type Step,
  type Viewer,
} from "@hvt/rules";
import { sideNamesAt, tell } from "@hvt/text";
import { computed, inject, provide, ref, useSlots, type InjectionKey } from "vue";
import { rollsIn } from "../../rolls/outcomes.ts";
import { rewind, seenBy, type FoldedMatch } from "../../session/record.ts";
import { provideDeck } from "../../ui/deck.ts";
import { notice, notifyRefusal } from "../../ui/notice.ts";
import { isolate } from "../../ui/wording.ts";
import { usePlayback } from "./playback.ts";
import { useRollingFace } from "./rolling-face.ts";

/** The players who share a co-op team. */
export interface Crew {
  /** The viewer's seat, or `null` for a spectator. */
  readonly seat: number | null;
  readonly someoneLeft: boolean;
  mayCommand(step: Step): boolean;
  ownerOf(operator: OperatorId): string;
  suggestersOf(operator: OperatorId): string[];
  readonly mySuggestion: OperatorId | null;
  /** Missing for a spectator. */
  readonly suggest?: (operator: OperatorId | null, at: number) => void;
}

export interface TableProps {
  /** As much of the match as this viewer may know. */
  match: FoldedMatch;
  viewer: Viewer;
  /** Makes a move in answer to the first `at` steps. Without it the table is only looked at. */
  move?: (step: Step, at: number) => Promise<MoveAnswer>;
  /** The bot picks this player's variables and shots. */
  leftToBot?: boolean;
  /** Where an unfinished draft is kept in this browser. */
  draftKey?: string;
  /** Show all that the record holds, whoever the viewer is. */
  open?: boolean;
  /** Show the player no more than a spectator sees, because their screen is being streamed. */
  masked?: boolean;
  /** Go straight to a new position, without playing the steps up to it. */
  jump?: boolean;
  /** Whether the solver may help whoever plays here. Off, it hides the odds bar, every hint and suggestion, and "Fill for me". */
  aids?: boolean;
  /** Show the Hint button, where aids are on. */
  hints?: boolean;
  oddsBar?: boolean;
  /** Explain each term where it first appears. */
  tips?: boolean;
  /** The dice and the moves follow a script, so there is nothing to check or to judge afterwards. */
  scripted?: boolean;
  /** The player is asked for the best move, so the table nudges them towards none. */
  quiz?: boolean;
  crew?: Crew;
  /** What this browser saw and sent before the deal, for the dice check. */
  pledge?: Pledge;
  /** Goes to the replay, after this many steps, and if asked in one side's view or with every card. */
  seek?: (steps: number, view?: Side | "all") => void;
  /** Puts the decision at this step again. */
  retry?: (step: number) => void;
}

function createTable(props: Readonly<TableProps>) {
  const playback = usePlayback(
    () => props.match.moments,
    () => props.jump === true,
  );
  const onTable = computed(() => {
    const soFar = rewind(props.match, playback.shown.value);
    return props.open ? soFar : seenBy(soFar, props.masked ? "spectator" : props.viewer);
  });
  const record = computed(() => {
    const { record } = onTable.value;
    return { ...record, players: record.players?.map((player) => ({ ...player, name: isolate(player.name) })) };
  });
  const moments = computed(() => onTable.value.moments);
  const position = computed(() => onTable.value.position);

  /** The decision on the table. It stays there while the die that answers it rolls, and after the last one. */
  const decision = computed(() => {
    const decided = ({ before: { phase } }: Moment) => phase.kind !== "roll";
    const { phase } = position.value;
    const answered = phase.kind === "over" || (phase.kind === "roll" && phase.roll.kind !== "profile");
    return (answered && moments.value.findLast(decided)?.before) || position.value;
  });

  /** The side that is played from this table, if any. */
  const me = computed(() => (props.move && props.viewer !== "spectator" ? props.viewer : null));
  const mayCommand = (step: Step) => props.crew?.mayCommand(step) ?? true;
  const myTurn = computed(() => {
    if (playback.playing.value || !me.value || actorOf(position.value) !== me.value) return false;
    if (props.leftToBot && isDelegable(position.value)) return false;
    return !props.crew || choicesOf(position.value, me.value).some(mayCommand);
  });
  /** The move that has been sent and not yet answered. */
  const sending = ref<Step | null>(null);
  const ready = computed(() => myTurn.value && !sending.value);

  async function send(step: Step): Promise<void> {
    if (!ready.value || !props.move) return;
    sending.value = step;
    notice.value = null;
    const answer = await props.move(step, playback.shown.value);
    sending.value = null;
    notifyRefusal(answer);
  }

  return {
    ...playback,
    props,
    record,
    moments,
    position,
    decision,
    me,
    mayCommand,
    myTurn,
    slots: useSlots(),
    sending,
    ready,
    send,
    face: useRollingFace(playback.rolling),
    variablesAlike: computed(() => variablesPlayAlike(position.value)),
    names: computed(() => sideNamesAt(record.value, playback.shown.value)),
    lines: computed(() => tell(record.value, moments.value)),
    rolls: computed(() => rollsIn(moments.value)),
  };
}

export type Table = ReturnType<typeof createTable>;

const TABLE: InjectionKey<Table> = Symbol("table");

export function provideTable(props: Readonly<TableProps>): Table {
  const table = createTable(props);
  provide(TABLE, table);
  provideDeck(() => table.position.value.deck);
  return table;
}

export function useTable(): Table {
  const table = inject(TABLE);
  if (!table) throw new Error("This component belongs inside a GameTable.");
  return table;
}
