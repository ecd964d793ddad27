import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { NAMES } from "../server/duels.ts";
import { duelGame, SIDES } from "./game.js";

// A client follows whichever kind of update its server sends, and never runs `setup` for a match of its own.
const game = { ...duelGame({ deltaState: false }), setup: undefined, playerView: undefined, endIf: undefined };

/** Creates and joins a duel. The function that it returns connects one side, or a spectator. */
export async function openDuel(server, { seeds }) {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: SIDES.length, setupData: { seeds } });
  const seats = {};
  for (const [index, side] of SIDES.entries()) {
    const playerID = String(index);
    const { playerCredentials } = await lobby.joinMatch(game.name, matchID, { playerID, playerName: NAMES[side] });
    seats[side] = { playerID, credentials: playerCredentials };
  }

  return (viewer, onRecord) => {
    const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
    const client = Client({ game, matchID, multiplayer, debug: false, ...seats[viewer] });
    client.subscribe((state) => state && onRecord(state.G));
    client.start();
    return { move: (step) => client.moves.play(step), close: () => client.stop() };
  };
}
