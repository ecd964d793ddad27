// The rest of what fcfc215 answered, refusals included.
import { Metadata } from "@colyseus/schema";
import { resign, until } from "./client.ts";

const DUEL = { mode: "duel", difficulty: "medium", name: "Mara", side: "hvt" };
const at = ({ id }, rest = "") => `/api/matches/${id}${rest}`;

async function noteCalls(client, note, calls) {
  for (const [name, call] of Object.entries(calls)) note(name, await client.call(...call));
}

async function noteRequests(note, requests) {
  for (const [name, [room, ...request]] of Object.entries(requests)) note(name, await room.request(...request));
}

export const PROTOCOL_VISITS = {
  async "the routes answer"(client, { lobby, draft, coop, finished }, note) {
    const typed = `${lobby.code.slice(0, 3)}-${lobby.code.slice(3)}`.toLowerCase();
    await noteCalls(client, note, {
      health: ["GET", "/healthz"],
      site: ["GET", "/api/site"],
      commitment: ["GET", "/api/commitment"],
      exhibition: ["POST", "/api/exhibition"],
      create: ["POST", "/api/matches", { body: DUEL }],
      "an invite as typed": ["GET", `/api/invites/${typed}`],
      "a full invite": ["GET", `/api/invites/${draft.code}`],
      ticket: ["POST", at(finished, "/ticket"), { token: finished.tokens[0] }],
      leave: ["POST", at(coop, "/leave"), { token: coop.tokens[1] }],
      "the last to leave": ["POST", at(coop, "/leave"), { token: coop.tokens[0] }],
      "close a lobby": ["DELETE", at(lobby), { token: lobby.tokens[0] }],
      "a closed lobby's invite": ["GET", `/api/invites/${lobby.code}`],
    });
    note("the seats after leaving", (await client.sit(coop.id, coop.tokens[0])).state.seats.toJSON());
    const { status, body } = await client.call("POST", at(draft, "/connect"));
    note("a reservation", { status, name: body.name, roomId: body.roomId, session: typeof body.sessionId });
  },

  async "a co-op lobby starts, and its players are named"(client, _stored, note) {
    const host = await client.ask("POST", "/api/matches", { body: { mode: "coop", difficulty: "easy", name: " " } });
    const start = (token) => client.call("POST", at(host, "/start"), { token });
    const join = (name) => client.ask("POST", "/api/join", { body: { code: host.code, name } });
    note("alone", await start(host.token));
    const guest = await join(" Ida ");
    await join("Ida");
    await join("A name that is a good deal too long");
    note("by a guest", await start(guest.token));
    note("by the host", await start(host.token));
    note("the players", (await client.record(host.id)).players);
  },

  async "the queue is joined and left"(client, _stored, note) {
    const joined = await client.call("POST", "/api/queue", { body: { name: "Ana", browser: "c".repeat(16) } });
    const { token } = joined.body;
    note("joining", joined);
    const poll = await client.call("POST", "/api/queue/poll", { token });
    note("a poll with nobody else there", { ...poll, news: poll.body.paired ?? poll.body.offer ?? null });
    await noteCalls(client, note, {
      "an offer that has gone": ["POST", "/api/queue/accept", { token, body: { commitment: "0".repeat(64) } }],
      cancel: ["DELETE", "/api/queue", { token }],
      "a poll after that": ["POST", "/api/queue/poll", { token }],
      "no browser": ["POST", "/api/queue", { body: { name: "Ana" } }],
    });
  },

  async "the routes refuse"(client, { draft, timed }, note) {
    const closed = await client.ask("POST", "/api/matches", { body: { ...DUEL, spectators: false } });
    const create = (change) => ["POST", "/api/matches", { body: { ...DUEL, ...change } }];
    const token = timed.tokens[0];
    await noteCalls(client, note, {
      "no such route": ["GET", "/api/nothing"],
      "broken JSON": ["POST", "/api/matches", { body: "{" }],
      "too large a body": create({ name: "x".repeat(20_000) }),
      "an unknown mode": create({ mode: "chess" }),
      "a bad option": create({ options: { criticals: "never" } }),
      "a short clock": create({ clock: 5 }),
      "a bad seed": create({ seed: "xyz" }),
      "listed but closed": create({ listed: true, spectators: false }),
      "a picked team in a duel": create({ team: ["amara-diallo"] }),
      "a bot in co-op": create({ mode: "coop", opponent: "bot" }),
      "co-op on Impossible": create({ mode: "coop", difficulty: "impossible" }),
      "an unknown code": ["POST", "/api/join", { body: { code: "222222", name: "Ida" } }],
      "a full match": ["POST", "/api/join", { body: { code: draft.code, name: "Ida" } }],
      "an unknown match": ["GET", at({ id: "0".repeat(32) }, "/record")],
      "another match's token": ["GET", at(draft, "/record"), { token }],
      "watching a closed match": ["POST", at(closed, "/connect")],
      "reading a closed match": ["GET", at(closed, "/record")],
      "an early rematch": ["POST", at(timed, "/rematch"), { token }],
      "a rematch with no token": ["POST", at(timed, "/rematch")],
      "leaving a duel": ["POST", at(timed, "/leave"), { token }],
      "closing a match in play": ["DELETE", at(timed), { token }],
      "an unknown ticket": ["POST", at(timed, "/redeem"), { body: { ticket: "none" } }],
      "a bad page": ["GET", "/api/matches?before=x"],
    });
  },

  async "the room's fields keep their places"(client, { timed }, note) {
    const { state } = await client.sit(timed.id, timed.tokens[0], { reflected: true });
    const { steps, seats, options, clock } = state;
    for (const [name, part] of Object.entries({ state, step: steps[0], seat: seats[0], options, clock })) {
      const fields = Object.entries(Metadata.getFields(part.constructor));
      note(name, { ...fields.map(([field, type]) => (typeof type === "string" ? `${field}: ${type}` : field)) });
    }
  },

  async "a duel's room answers"(client, { timed, draft }, note) {
    const [hvt, operators] = await client.sitAll(timed);
    const spectator = await client.sit(timed.id);
    const move = (step) => ["move", { at: hvt.state.steps.length, step }];
    const variable = { type: "variable", number: 1 };
    const heard = new Promise((resolve) => operators.onMessage("chat", resolve));
    note("a stale move is taken", (await hvt.request("move", { at: 0, step: variable })).ok);
    await noteRequests(note, {
      "a move out of turn": [hvt, ...move(variable)],
      "a spectator's move": [spectator, ...move(variable)],
      "a move of the wrong kind": [operators, ...move({ type: "attack", operator: hvt.state.steps[1].cards[0] })],
      "a player's own roll": [operators, ...move({ type: "roll", die: 6 })],
      "a move with no shape": [operators, "move", "deploy"],
      "a suggestion in a duel": [operators, "suggest", { at: 0, operator: null }],
      "time given": [hvt, "give-time"],
      "time given with no clock": [await client.sit(draft.id, draft.tokens[0]), "give-time"],
      "a phrase": [hvt, "say", { phrase: "luck" }],
      "a typed line": [operators, "say", { text: " You <b>too</b> " }],
      "an empty line": [operators, "say", { text: " " }],
      "a long line": [operators, "say", { text: "x".repeat(141) }],
      "the players' history": [hvt, "chat-history"],
      "the spectators' history": [spectator, "chat-history"],
    });
    note("the line heard", await heard);
    note("a resignation", await resign(operators));
    note("a move after the end", await operators.request("move", { at: operators.state.steps.length, step: variable }));
  },

  async "strangers opt in to typed messages"(client, { quick }, note) {
    const [one, other] = await client.sitAll(quick);
    await noteRequests(note, {
      before: [one, "say", { text: "Hello" }],
      "one allows": [one, "allow-text", { allow: true }],
      "the other allows": [other, "allow-text", { allow: true }],
      after: [one, "say", { text: "Hello" }],
    });
  },

  async "a teammate suggests an operator"(client, { coop }, note) {
    const [one, other] = await client.sitAll(coop);
    const [operator] = other.state.seats[1].operators;
    note("the answer", await one.request("suggest", { at: one.state.steps.length, operator }));
    await until(other, ({ seats }) => seats[0].suggests);
    note("the seats", other.state.seats.toJSON());
  },
};
