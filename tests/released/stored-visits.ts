// Each visit opens something that fcfc215 stored, and plays on. The dice follow from the stored secrets.
import { isOver, playOn, resign, until } from "./client.ts";

/** A running clock is never read twice alike, so it is noted to the nearest half minute. */
function stateOf(room) {
  const { clock, ...state } = room.state.toJSON();
  const seconds = (milliseconds) => Math.round(milliseconds / 30_000) * 30;
  return {
    ...state,
    clock: clock
      ? Object.entries(clock)
          .slice(0, 3)
          .map(([key, ms]) => [key, seconds(ms)])
      : null,
  };
}

/** Seats every player and a spectator, and notes what each is shown. */
async function lookAround(client, match, note) {
  const { id, tokens } = match;
  const players = await client.sitAll(match);
  const rooms = [...players, await client.sit(id)];
  const allHere = ({ watching, seats }) => watching === 1 && tokens.every((_, seat) => seats[seat].connected);
  for (const [seat, room] of rooms.entries()) {
    const viewer = tokens[seat] ? `seat ${seat}` : "a spectator";
    await until(room, allHere);
    note(`the room for ${viewer}`, stateOf(room));
    note(`the record for ${viewer}`, await client.record(id, tokens[seat]));
  }
  return players;
}

async function finish(client, { id, tokens }, rooms, note) {
  await playOn(rooms);
  note("the room at the end", stateOf(rooms[0]));
  note("the record at the end", await client.record(id, tokens[0]));
}

const resume = (name) => async (client, stored, note) =>
  finish(client, stored[name], await lookAround(client, stored[name], note), note);

export const STORED_VISITS = {
  async "a lobby takes its guest"(client, { lobby }, note) {
    note("the invite", await client.call("GET", `/api/invites/${lobby.code}`));
    const [host] = await lookAround(client, lobby, note);
    const joined = await client.call("POST", "/api/join", { body: { code: lobby.code, name: "Jonah", seed: "b0" } });
    note("the join", joined);
    await until(host, ({ steps }) => steps.length > 0);
    await finish(client, lobby, [host, await client.sit(lobby.id, joined.body.token)], note);
  },

  "a draft is locked in": resume("draft"),
  "a timed match goes on from mid-gauntlet": resume("timed"),
  "a co-op mission goes on": resume("coop"),
  "a solo mission with a picked team goes on": resume("solo"),
  "a quick match goes on": resume("quick"),
  "a rematch goes on, with its score": resume("rematch"),

  async "a bot makes the move that it owed"(client, { bot }, note) {
    const room = await client.sit(bot.id, bot.tokens[0]);
    await until(room, ({ steps }) => steps.length > bot.steps);
    note("the resignation", await resign(room));
    const { steps, ...rest } = await client.record(bot.id);
    note("the record", { ...rest, steps: steps.slice(0, bot.steps) });
    note("the kind of move", steps[bot.steps].type);
  },

  async "a finished match leads to its rematch"(client, { finished }, note) {
    await lookAround(client, finished, note);
    note("the invite", await client.call("GET", `/api/invites/${finished.code}`));
    note(
      "asking again",
      await client.call("POST", `/api/matches/${finished.id}/rematch`, { token: finished.tokens[0] }),
    );
  },

  async "a rematch that was offered is accepted"(client, { offered: { id, tokens } }, note) {
    const answer = await client.call("POST", `/api/matches/${id}/rematch`, { token: tokens[1], body: { seed: "b2" } });
    note("the answer", answer);
    const rematch = { id: answer.body.next, tokens };
    await finish(client, rematch, await lookAround(client, rematch, note), note);
  },

  async "a commitment is spent, once"(client, { commitment }, note) {
    const body = { mode: "solo", difficulty: "easy", name: "Mara", commitment, seed: "a0" };
    const created = await client.call("POST", "/api/matches", { body });
    note("the first use", created);
    note("another use", await client.call("POST", "/api/matches", { body: { ...body, name: "Ida", seed: "c0" } }));
    const match = { id: created.body.id, tokens: [created.body.token] };
    await finish(client, match, await client.sitAll(match), note);
  },

  async "a ticket gives its seat to a second device"(client, { draft: { id, tokens }, ticket }, note) {
    const redeemed = await client.call("POST", `/api/matches/${id}/redeem`, { body: { ticket } });
    note("the answer", redeemed);
    note("the new device's record", await client.record(id, redeemed.body.token));
    note("the old device's record", await client.record(id, tokens[0]));
  },

  async "a waiter is offered to the next to come"(client, { waiter }, note) {
    const body = { name: "Ben", browser: "b".repeat(32) };
    const { token } = await client.ask("POST", "/api/queue", { body });
    const tokens = [waiter.token, token];
    const found = await Promise.all(tokens.map((each) => client.waitForOpponent(each, "b3")));
    note("the pairing", found);
    note("a cancel that is too late", await client.call("DELETE", "/api/queue", { token }));
    const rooms = await client.sitAll({ id: found[0].paired.id, tokens });
    note("the resignation", await resign(rooms[0]));
    await until(rooms[1], isOver);
    note("the record", await client.record(found[1].paired.id, token));
  },

  async "the live list shows the listed matches"(client, _stored, note) {
    note("the list", await client.call("GET", "/api/matches"));
  },
};
