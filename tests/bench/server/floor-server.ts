// The least that a server can do for these duels: the rules, redaction and a WebSocket. It has no store, lobby or tokens.
import { once } from "node:events";
import { actorOf, apply, keyedStep, RECORD_FORMAT, redact, startingPosition } from "@hvt/rules";
import { WebSocketServer } from "ws";
import { SECRET, SETTINGS } from "./duels.ts";
import { reportToParent } from "./probe.ts";

const matches = new Map();

/** Adds the step, if it is legal, and the chance steps that follow it. */
function advance(match, step) {
  const { seeds, steps } = match;
  const chance = () => keyedStep({ secret: SECRET, seeds }, match.position, steps.length);
  for (let next = step ?? chance(); next; next = chance()) {
    const result = apply(match.position, next);
    if (!result.ok) return;
    match.position = result.value;
    steps.push(next);
  }
}

/** Sends the steps that are new to this viewer, and those in which a card has been turned up, by their index. */
function show({ steps, position }, viewer) {
  const view = redact({ format: RECORD_FORMAT, ...SETTINGS, steps }, viewer.name, position).steps;
  const isNews = (step, index) => step !== viewer.seen[index] && `${step.cards}` !== `${viewer.seen[index]?.cards}`;
  const news = [...view.entries()].filter(([index, step]) => index >= viewer.seen.length || isNews(step, index));
  viewer.seen = view;
  viewer.socket.send(JSON.stringify(news));
}

function matchFor(id) {
  if (!matches.has(id)) {
    matches.set(id, { seeds: id.split("-"), steps: [], position: startingPosition(SETTINGS), viewers: new Set() });
    advance(matches.get(id));
  }
  return matches.get(id);
}

const server = new WebSocketServer({ port: 0, host: "127.0.0.1" }).on("connection", (socket, { url }) => {
  const [, id, name] = url.split("/");
  const match = matchFor(id);
  const viewer = { name, socket, seen: [] };
  match.viewers.add(viewer);
  show(match, viewer);
  socket.on("message", (message) => {
    if (actorOf(match.position) !== name) return;
    advance(match, JSON.parse(message));
    for (const each of match.viewers) show(match, each);
  });
  socket.on("close", () => {
    match.viewers.delete(viewer);
    if (match.viewers.size === 0) matches.delete(id);
  });
});
await once(server, "listening");
reportToParent(server.address().port);
