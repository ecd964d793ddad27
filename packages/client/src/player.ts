import { normalizeCode, type MatchView } from "@hvt/protocol";
import { actorOf, apply, fold, seriesResultAt, type Position, type Step } from "@hvt/rules";
import { Api } from "./api.ts";
import { MatchConnection } from "./connection.ts";
import { randomHex } from "./seed.ts";

const RETRY_MS = 1000;

export interface Player {
  readonly name: string;
  /** Picks a move, from this seat's own view. */
  readonly choose: (view: MatchView, position: Position) => Step | Promise<Step>;
  /** Told of each match's end, and of a series only after its last leg. Return true to wait for a rematch and play that too. */
  readonly onResult?: (view: MatchView, position: Position) => boolean;
}

/** Plays one match to its end. A dropped line is waited out; an illegal move throws. */
async function playMatch(connection: MatchConnection, { choose }: Player): Promise<MatchView> {
  for (;;) {
    const view = await connection.until(({ record, viewer }) => {
      const actor = actorOf(fold(record).position);
      return actor === viewer || actor === null;
    });
    const { position } = fold(view.record);
    if (position.phase.kind === "over") return view;
    const at = view.record.steps.length;
    const step = await choose(view, position);
    const answer = await connection.move(step, at);
    if (answer.ok || connection.status !== "online" || connection.view?.record.steps.length !== at) continue;
    if (!apply(position, step).ok || step.type === "forfeit") throw new Error(answer.error);
    // A legal move is refused only while the server's store is away, or as the clock runs out.
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** The rematch's id. If the offer is withdrawn just as it is accepted, ours stands in its place. */
async function acceptRematch(api: Api, connection: MatchConnection, id: string, token: string): Promise<string> {
  for (;;) {
    await connection.until(({ seats }) => seats.some(({ wantsRematch }) => wantsRematch));
    const { next } = await api.rematch(id, token, randomHex());
    if (next) return next;
    await connection.until(({ seats, seat }) => seats.some(({ wantsRematch }, each) => wantsRematch && each !== seat));
  }
}

async function askForSecondLeg(api: Api, connection: MatchConnection, id: string, token: string): Promise<string> {
  // If the request is lost, the leg is dealt anyway.
  await api.rematch(id, token, randomHex()).catch(() => undefined);
  return (await connection.until(({ next }) => next !== null)).next ?? id;
}

/** Takes the free seat of the duel behind an invite link, on any server, and plays it. */
export async function playInvite(link: string, player: Player): Promise<void> {
  const url = URL.parse(/https?:\S+/i.exec(link)?.[0] ?? "");
  if (!url?.pathname.startsWith("/j/"))
    throw new Error("That is not an invite link. One looks like https://hvt.example.com/j/ABC-DEF.");
  const api = new Api(url.origin);
  const code = normalizeCode(url.pathname);
  if ((await api.invite(code)).mode !== "duel")
    throw new Error("That invite is not to a duel, and a bot plays only duels.");
  const { id: first, token } = await api.join({ code, name: player.name, seed: randomHex() });
  for (let id = first; ;) {
    const connection: MatchConnection = new MatchConnection(api, { id, token });
    try {
      const view = await playMatch(connection, player);
      const { position } = fold(view.record);
      if (view.series && !seriesResultAt(position)) id = await askForSecondLeg(api, connection, id, token);
      else if (player.onResult?.(view, position)) id = await acceptRematch(api, connection, id, token);
      else return;
    } finally {
      connection.close();
    }
  }
}
