import {
  accept,
  actorOf,
  callsign,
  choicesOf,
  fold,
  isCalledOff,
  winnerOf,
  type MatchRecord,
  type Position,
} from "@hvt/rules";
import { DIFFICULTY_NAMES, HEALTH_NAMES, lineText, tell } from "@hvt/text";
import { reportOnFiles, type Report } from "./record-files.ts";

const MODE_NAMES = { solo: "Solo mission", coop: "Co-op mission", duel: "Duel" };
const ACTOR_NAMES = { operators: "the operators", hvt: "the HVT player", chance: "chance" };

function closingLines(position: Position): string[] {
  const actor = actorOf(position);
  const team = position.team.map(({ id, health }) => `${callsign(position.deck, id)} ${HEALTH_NAMES[health]}`);
  return [
    ...(team.length > 0 ? [`${team.join(", ")}. The target has ${position.hp} HP.`] : []),
    ...(actor ? [`The record stops here, with ${ACTOR_NAMES[actor]} next.`] : []),
  ];
}

function report(record: MatchRecord): Report {
  const { position } = fold(record);
  return {
    json: {
      winner: winnerOf(position),
      hp: position.hp,
      team: Object.fromEntries(position.team.map(({ id, health }) => [id, health])),
      choices: choicesOf(position, "operators"),
      ...(isCalledOff(record) && { void: true }),
    },
    lines: [
      `${MODE_NAMES[record.mode]}, ${DIFFICULTY_NAMES[record.difficulty]}.`,
      ...tell(record).map(lineText),
      ...closingLines(position),
    ],
  };
}

export function replayFiles(paths: readonly string[], { json = false }: { json?: boolean }): Promise<void> {
  return reportOnFiles(paths, json, (record) => accept(report(record)));
}
