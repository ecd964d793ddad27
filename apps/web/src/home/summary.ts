import { formatCode, isDelegable } from "@hvt/protocol";
import { actorOf, winnerOf, type Side } from "@hvt/rules";
import { dateText, DIFFICULTY_NAMES, namesText, timeLeftText } from "@hvt/text";
import { t } from "@hvt/text/words/home";
import { contestWinner } from "../session/legs.ts";
import { endedUnseen, isBetweenLegs, type Fetched } from "../session/unfinished.ts";
import { isolate, stageText } from "../ui/wording.ts";

interface Standing {
  readonly note: string;
  readonly action: "resume" | "replay" | "watch" | "answer" | "open";
  readonly badge?: "turn" | "rematch" | "won" | "lost" | "drawn" | "left";
  readonly waitsForYou?: true;
}

function namesOf({ match }: Fetched, isWanted: (seat: number) => boolean): string {
  const players = (match.record.players ?? []).filter((_, seat) => isWanted(seat));
  return namesText(players.map(({ name }) => isolate(name)));
}

function standingOf(fetched: Fetched, seat: number, side: Side): Standing {
  const { held, match, offers, series, slow } = fetched;
  const { record, position } = match;
  const winner = winnerOf(position);
  const difficulty = DIFFICULTY_NAMES[record.difficulty];
  const at = (stage: string) => `${series ? t("note.series", { difficulty }) : difficulty} · ${stage}`;
  const dated = at(dateText(held.at, { dateStyle: "medium" }));
  if (held.seats.some((each) => each.seat === seat && each.left))
    return { note: dated, badge: "left", action: winner ? "replay" : "watch" };
  if (isBetweenLegs(fetched)) return { note: at(t("note.betweenLegs")), action: "resume" };
  if (offers.includes(seat)) return { note: t("note.youOffered"), action: "open" };
  if (offers.length > 0) {
    const note = t("note.offered", { names: namesOf(fetched, (each) => offers.includes(each)) });
    return { note, badge: "rematch", action: "answer", waitsForYou: true };
  }
  if (winner) {
    const taker = contestWinner(match, series);
    const badge = taker === side ? "won" : taker ? "lost" : "drawn";
    if (endedUnseen(fetched)) return { note: t("note.endedUnseen"), badge, action: "open" };
    return { note: dated, badge, action: "replay" };
  }
  if (record.steps.length === 0) return { note: at(t("note.lobby")), action: "resume" };
  const stage = series ? `${t("note.leg", { leg: series.leg })} · ${stageText(position)}` : stageText(position);
  const note =
    slow.untilDeadline === undefined
      ? at(stage)
      : `${stage} · ${t("note.left", { time: timeLeftText(slow.untilDeadline) })}`;
  const isMine = actorOf(position) === side && !(slow.delegates && isDelegable(position));
  const playing = { note, action: "resume" } as const;
  return isMine ? { ...playing, badge: "turn", waitsForYou: true } : playing;
}

/** A held match in one line, as one of its seats sees it. */
export function summaryOf(fetched: Fetched, seat: number): Standing & { side: Side; title: string } {
  const { mode, players, steps } = fetched.match.record;
  const side = players?.[seat]?.side ?? "operators";
  const others = namesOf(fetched, (each) => each !== seat);

  const title = fetched.partOf
    ? t(`title.${fetched.partOf.kind}`)
    : steps.length
      ? t(`title.${mode}`, { others })
      : t("title.room", { code: formatCode(fetched.held.code ?? "") });
  return { side, title, ...standingOf(fetched, seat, side) };
}
