import {
  accept,
  actorOf,
  callsign,
  choicesOf,
  DIFFICULTIES,
  fold,
  HEALTH_NAMES,
  lineText,
  tell,
  winnerOf,
  type MatchRecord,
  type Position,
} from "@hvt/rules";
import { reportOnFiles, type Report } from "./record-files.ts";

const MODE_NAMES = { solo: "Solo mission", coop: "Co-op mission", duel: "Duel" };
const ACTOR_NAMES = { operators: "the operators", hvt: "the HVT player", chance: "chance" };

function closingLines(position: Position): string[] {
  const actor = actorOf(position);
  const team = position.team.map(({ id, health }) => `${callsign(id)} ${HEALTH_NAMES[health]}`);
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
    },
    lines: [
      `${MODE_NAMES[record.mode]}, ${DIFFICULTIES[record.difficulty].name}.`,
      ...tell(record).map(lineText),
      ...closingLines(position),
    ],
  };
}

export function replayFiles(paths: readonly string[], { json = false }: { json?: boolean }): Promise<void> {
  return reportOnFiles(paths, json, (record) => accept(report(record)));
}
