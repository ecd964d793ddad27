import { createRequire } from "node:module";
import { actorOf, apply, keyedStep, RECORD_FORMAT, redact, startingPosition, winnerOf } from "@hvt/rules";
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { SECRET, SETTINGS } from "../server/duels.ts";

// Immer's ES module is another copy from the one that boardgame.io loads, and cannot read its drafts.
const { original } = createRequire(import.meta.url)("immer");

/** By boardgame.io's player id. */
export const SIDES = ["hvt", "operators"];

function runChance({ seeds, steps, position }) {
  const step = keyedStep({ secret: SECRET, seeds }, position, steps.length);
  if (!step) return { seeds, steps, position };
  return runChance({ seeds, steps: [...steps, step], position: apply(position, step).value });
}

function play({ G, playerID }, step) {
  // The rules are pure, so they need not pay for reading through Immer's proxies.
  const { seeds, steps, position } = original(G);
  const next = actorOf(position) === SIDES[playerID] && apply(position, step);
  return next.ok ? runChance({ seeds, steps: [...steps, step], position: next.value }) : INVALID_MOVE;
}

/** Our rules as a boardgame.io game, set up to cost it as little as it can: no undo, and no turns to hand over. */
export function duelGame({ deltaState }) {
  return {
    name: "hvt",
    deltaState,
    disableUndo: true,
    setup: (_context, { seeds }) => runChance({ seeds, steps: [], position: startingPosition(SETTINGS) }),
    turn: { activePlayers: { all: null } },
    moves: { play: { move: play, client: false, redact: true } },
    endIf: ({ G }) => winnerOf(G.position) ?? undefined,
    playerView: ({ G, playerID }) =>
      redact({ format: RECORD_FORMAT, ...SETTINGS, steps: G.steps }, SIDES[playerID] ?? "spectator", G.position),
  };
}
