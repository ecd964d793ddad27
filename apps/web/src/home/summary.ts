import { formatCode } from "@hvt/protocol";
import { actorOf, winnerOf, type Side } from "@hvt/rules";
import { DIFFICULTY_NAMES } from "@hvt/text";
import type { Fetched } from "../session/unfinished.ts";
import { isolate, stageText } from "../ui/wording.ts";

interface Standing {
  readonly note: string;
  readonly action: "Resume" | "Replay" | "Watch" | "Answer" | "Open";
  readonly badge?: "Your turn" | "Rematch?" | "Won" | "Lost" | "Left";
  readonly waitsForYou?: true;
}

function namesOf({ match }: Fetched, isWanted: (seat: number) => boolean): string {
  return (match.record.players ?? [])
    .filter((_, seat) => isWanted(seat))
    .map(({ name }) => isolate(name))
    .join(", ");
}

function standingOf(fetched: Fetched, seat: number, side: Side): Standing {
  const { held, match, offers } = fetched;
  const { record, position } = match;
  const winner = winnerOf(position);
  const at = (stage: string) => `${DIFFICULTY_NAMES[record.difficulty]} · ${stage}`;
  const dated = at(new Date(held.at).toLocaleDateString());
  if (held.seats.some((each) => each.seat === seat && each.left))
    return { note: dated, badge: "Left", action: winner ? "Replay" : "Watch" };
  if (offers.includes(seat)) return { note: "You have offered a rematch", action: "Open" };
  if (offers.length > 0) {
    const note = `Offered by ${namesOf(fetched, (each) => offers.includes(each))}`;
    return { note, badge: "Rematch?", action: "Answer", waitsForYou: true };
  }
  if (winner) return { note: dated, badge: winner === side ? "Won" : "Lost", action: "Replay" };
  if (record.steps.length === 0) return { note: at("Waiting to start"), action: "Resume" };
  const playing = { note: at(stageText(position)), action: "Resume" } as const;
  return actorOf(position) === side ? { ...playing, badge: "Your turn", waitsForYou: true } : playing;
}

/** A held match in one line, as one of its seats sees it. */
export function summaryOf(fetched: Fetched, seat: number): Standing & { side: Side; title: string } {
  const { mode, players, steps } = fetched.match.record;
  const side = players?.[seat]?.side ?? "operators";
  const others = namesOf(fetched, (each) => each !== seat);
  const titles = { duel: `vs ${others}`, coop: `Co-op with ${others}`, solo: "Solo mission" };
  const title = steps.length ? titles[mode] : `Room ${formatCode(fetched.held.code ?? "")}`;
  return { side, title, ...standingOf(fetched, seat, side) };
}
