import type { ServerReason } from "@hvt/protocol";
import type { Wording } from "./wording.ts";

const COUNTED = { requests: "requests", matches: "new matches", codes: "wrong codes" };

export const SERVER_REFUSALS: Wording<ServerReason> = {
  // Seats and invites
  "code-length": ({ length }) => `A code has ${length} letters and digits, like ABC-DEF.`,
  "code-character": ({ character }) => `No code has "${character}" in it. Check that character.`,
  "no-such-code": ({ days }) =>
    `No match has that code. Check it, or ask for a new one: an unused invite lasts ${days} days.`,
  "too-many-devices": ({ most }) => `A seat can be on ${most} devices at most.`,
  "ticket-spent": ({ minutes }) =>
    `That ticket has been used, or is more than ${minutes} minutes old. Make a new one on the other device.`,
  "commitment-spent": ({ minutes }) =>
    `That commitment is unknown, used, or more than ${minutes} minutes old. Ask for a new one.`,
  "no-such-match": "There is no such match. Its room may have been closed, or may have expired.",
  "match-damaged": "This match is damaged in the server's database, and cannot be opened.",
  "wrong-token": "That token holds no seat in this match.",
  "no-spectators": "This match is closed to spectators.",
  "players-only": "Only a player of this match can do that.",
  "spectator-cannot-act": "Spectators cannot act in a match.",
  "seats-taken": "Every seat in this match is taken.",
  "listed-but-closed": "A match that is closed to spectators cannot be listed.",
  "bot-outside-duel": "A bot plays only in a duel.",
  "picked-team-in-duel": "A duel's team is always drawn.",
  "already-begun": "The match has already begun.",
  "host-only": "Only the host can do that.",
  "needs-second-player": "The mission needs a second player before it can start.",
  "ticket-before-rematch": "That ticket is older than the rematch. Make a new one on the other device.",
  "not-in-queue": "That token is not in the queue.",

  // Play
  "move-ahead": ({ at, length }) => `That move answers step ${at}, but the match is only at step ${length}.`,
  "not-started": "The match has not started.",
  "out-of-time": "The clock has run out.",
  "already-decided": "That decision has already been made.",
  "teammate-first": "Your teammate went first.",
  "not-your-turn": "It is not your turn.",
  "not-your-operator": "That operator belongs to another player.",
  "timeout-by-player": "Only the server can call a time-out.",
  "resign-other-side": "You can resign only for your own side.",
  "resign-with-teammates": "Only the last player can resign a co-op mission. Leave it instead.",
  "no-clock": "No opponent's clock is running.",
  "clock-full": "Their clock is as full as it can be.",
  "left-mission": "You have left this mission.",
  "leave-not-coop": "Only a co-op mission can be left. Resign instead.",
  "last-player": "You are the last player, so you cannot hand the mission over.",
  "suggest-outside-coop": "Suggestions are for a co-op mission in play.",
  "suggest-stranger": "That operator is not in this team.",
  "rematch-too-early": "A rematch has to wait until this match is over.",
  "cannot-call-off": "Only a quick match or a rematch can be called off, and only before your opponent's first move.",
  "opponent-not-away": ({ seconds }) => `Your opponent has not been away for ${seconds} seconds.`,

  // Chat
  "long-message": ({ most }) => `A message can be ${most} characters long at most.`,
  "typing-off": "Typed messages are off until every player allows them. The phrases still work.",
  "empty-message": "The message is empty.",
  "writing-too-fast": "You are writing too fast. Wait a few seconds.",

  // Requests and limits
  "too-many": ({ what, daily }) =>
    `Too many ${COUNTED[what]} from your network. ${daily ? "Try again tomorrow." : "Wait a minute and try again."}`,
  "too-many-connections": ({ most }) =>
    `Your network has ${most} connections open, which is the limit. Close some tabs.`,
  "too-many-spectators": ({ most }) => `This match has ${most} spectators, which is all it can take. Try again later.`,
  "body-too-large": ({ kilobytes }) => `The body is too large: the limit is ${kilobytes} KB.`,
  "body-not-json": "The body is not a valid JSON object.",
  "bad-authorization": 'The Authorization header must be "Bearer" and a token.',
  "other-site": "That request comes from another site. If this is your server, set PUBLIC_URL to its address.",
  "no-such-route": "There is no such route.",
  "no-such-file": "There is no such file.",
  "no-such-room": "There is no room at that address.",
  "unreadable-request": "The request could not be read.",
  "unreadable-address": "The request's address or encoding could not be read.",

  // The server's own troubles
  "match-busy": "The match is busy. Try again.",
  "match-changed": "The match has just changed.",
  "room-unavailable": "The match's room could not be opened. Try again in a moment.",
  "store-unreachable": "The server cannot reach its store just now. Try again in a moment.",
  "store-locked": "The server cannot write to its store, because another program has locked it. Try again in a moment.",
  "store-full": "The server cannot write to its store, because its disk is full.",
  "store-read-only": "The server cannot write to its store, because it is read-only.",
  "redis-unreachable": "The server cannot reach Redis just now. Try again in a moment.",
  // The proxy in deploy/ sends this one.
  "server-away": "The server is not answering just now. Try again in a moment.",
  "server-failed": "The server could not handle that.",
};
