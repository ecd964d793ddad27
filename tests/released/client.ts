// A program written against fcfc215. It shares no code with the product, so it cannot change with it.
import { Client } from "@colyseus/sdk";
import { MatchState } from "./state.ts";

export class ReleasedClient {
  #rooms = [];

  constructor(url) {
    this.url = url;
  }

  async call(method, path, { body, token, signal } = {}) {
    const response = await fetch(this.url + path, {
      method,
      signal,
      headers: {
        ...(body !== undefined && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  /** The answer to a request that must succeed. */
  async ask(method, path, options) {
    const { status, body } = await this.call(method, path, options);
    if (status >= 400) throw new Error(`${method} ${path} answered ${status}: ${body.error}`);
    return body;
  }

  record(id, token) {
    return this.ask("GET", `/api/matches/${id}/record`, { token });
  }

  /** With `reflected`, the SDK builds its classes from the handshake, as an SDK in another language does. */
  async sit(id, token, { reflected = false } = {}) {
    const reservation = await this.ask("POST", `/api/matches/${id}/connect`, { token });
    const room = await new Client(this.url).consumeSeatReservation(reservation, reflected ? undefined : MatchState);
    room.reconnection.enabled = false;
    room.onMessage("chat", () => undefined);
    this.#rooms.push(room);
    await until(room, (state) => state?.mode);
    return room;
  }

  sitAll({ id, tokens }) {
    return Promise.all(tokens.map((token) => this.sit(id, token)));
  }

  /** Waits in the queue until paired, and accepts any offer with this seed. */
  async waitForOpponent(token, seed) {
    const offers = new Set();
    for (;;) {
      let answer = await this.ask("POST", "/api/queue/poll", { token });
      if (answer.offer) {
        offers.add(answer.offer);
        answer = await this.ask("POST", "/api/queue/accept", { token, body: { commitment: answer.offer, seed } });
      }
      if (answer.paired) return { paired: answer.paired, offers: [...offers] };
    }
  }

  close() {
    for (const room of this.#rooms.splice(0)) room.connection.close();
  }
}

export function until(room, test) {
  return new Promise((resolve) => {
    const look = () => test(room.state) && resolve();
    room.onStateChange(look);
    look();
  });
}

export const isOver = (state) => Boolean(state.nextCommitment);

export const resign = (room) =>
  room.request("move", {
    at: room.state.steps.length,
    step: { type: "forfeit", side: room.state.seats.find(({ mine }) => mine).side, reason: "resign" },
  });

/** Moves of every kind that this seat might have. The list starts somewhere else at each step, for variety. */
function guesses({ steps, seats }) {
  const team = [...steps[1].cards];
  const { side, hand = [] } = seats.find(({ mine }) => mine);
  const each = (type) => team.map((operator) => ({ type, operator }));
  const moves =
    side === "hvt"
      ? [
          { type: "target", card: "gregor-vanchev" },
          { type: "arrange", cards: [...hand].slice(2, 7) },
          { type: "variable", number: 1 + (steps.length % 6) },
          ...each("aim"),
        ]
      : [
          ...each("attack"),
          ...each("recover").slice(0, 1),
          ...team.flatMap((medic) => each("heal").map((heal) => ({ ...heal, medic }))),
          ...each("deploy"),
        ];
  const first = steps.length % moves.length;
  return [...moves.slice(first), ...moves.slice(0, first)];
}

async function firstAcceptedMove(rooms, at) {
  for (const room of rooms) {
    for (const step of guesses(room.state)) if ((await room.request("move", { at, step })).ok) return;
  }
}

/** Plays the first move that the server accepts, again and again. The same match always goes the same way. */
export async function playOn(rooms, enough = isOver) {
  while (!enough(rooms[0].state)) {
    const at = rooms[0].state.steps.length;
    await firstAcceptedMove(rooms, at);
    await Promise.all(rooms.map((room) => until(room, ({ steps }) => steps.length > at)));
  }
}
