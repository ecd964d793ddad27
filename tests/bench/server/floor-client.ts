import { WebSocket } from "ws";

/** The first socket makes the duel. The function that this returns connects one side, or a spectator. */
export function openDuel(url, { seeds }) {
  return (viewer, onRecord) => {
    const steps = [];
    const socket = new WebSocket(`${url}/${seeds.join("-")}/${viewer}`).on("message", (message) => {
      for (const [index, step] of JSON.parse(message)) steps[index] = step;
      onRecord({ steps });
    });
    return { move: (step) => socket.send(JSON.stringify(step)), close: () => socket.close() };
  };
}
