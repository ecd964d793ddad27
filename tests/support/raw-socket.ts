import { once } from "node:events";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";

const JOIN_ROOM = 10;

export async function reserve(api, id, token) {
  const { processId, roomId, sessionId } = await api.request("POST", `/api/matches/${id}/connect`, { token });
  return `${api.url.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`;
}

/** `{socket}` once the room has sent its first frame, or `{status, body}` if the upgrade is refused. */
export function openSocket(url, headers) {
  const socket = new WebSocket(url, { headers });
  onTestFinished(() => socket.terminate());
  return new Promise((resolve, reject) => {
    socket.on("error", reject).once("message", () => resolve({ socket }));
    socket.on("unexpected-response", async (_, response) =>
      resolve({ status: response.statusCode, body: await json(response) }),
    );
  });
}

/** A place in a room without the SDK, to send what it never would. */
export async function rawSocket(api, id, token) {
  const { socket } = await openSocket(await reserve(api, id, token));
  socket.send(Uint8Array.of(JOIN_ROOM));
  await once(socket, "message");
  return socket;
}
