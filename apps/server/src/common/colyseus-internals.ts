// Every use of something that Colyseus does not document. A test beside this file, or rooms/transport.test.ts, fails if the library changes one.
import type { EventEmitter } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { Protocol, type Client, type Room } from "@colyseus/core";
import { Logger as ColyseusLogger, setLogger } from "@colyseus/core/Logger";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport, type TransportOptions } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import { framesOf } from "./log.ts";

const FRAMES = 3;

/** The hash in which Colyseus's Redis driver keeps its listings, by room id. Our driver guards the writes to it. */
export const ROOM_LISTINGS = "roomcaches";

/** A change that is private to one seat would reach everyone else as an empty patch, and so show when it was made. */
export function dropEmptyPatches(client: Pick<Client, "raw">): void {
  const raw = client.raw.bind(client);
  client.raw = (bytes, ...rest) => {
    if (bytes.length > 1 || bytes[0] !== Protocol.ROOM_STATE_PATCH) raw(bytes, ...rest);
  };
}

/** Colyseus sends a patch to its last client first, and a player should not wait behind the spectators. */
export function patchFirst<Visitor>({ clients }: { clients: Visitor[] }, isFirst: (client: Visitor) => boolean): void {
  clients.sort((one, other) => Number(isFirst(one)) - Number(isFirst(other)));
}

/** After `disconnect`, Colyseus would keep the room, and answer for its id, until every unused reservation had run out. */
export function disposeNow(room: Pick<Room, "disconnect">): void {
  (room as unknown as { _events: EventEmitter })._events.emit("dispose");
}

/** Colyseus has no hook for a new WebSocket, or for the TCP socket under it. */
export function transportThatTells(options: TransportOptions, tell: (socket: unknown, line: Socket) => void) {
  return new (class extends WebSocketTransport {
    protected override onConnection(socket: never, upgrade: IncomingMessage): Promise<void> {
      tell(socket, upgrade.socket);
      return super.onConnection(socket, upgrade);
    }
  })(options);
}

/** Each room has a buffer of this size, and a whole match fits in it. */
export function shrinkEncoderBuffer(): void {
  Encoder.BUFFER_SIZE = 4096;
}

/** Colyseus prints errors as text, which can quote what a client sent, so only the place is kept. */
export function routeColyseusLog(log: Logger): void {
  const report = (text: unknown) =>
    log.warn({ at: framesOf(String(text)).slice(0, FRAMES) }, "Colyseus reported a fault");
  const ignore = () => undefined;
  // Its warnings are of Redis connections, which the cluster reports itself.
  const methods = { error: report, warn: ignore, info: ignore, debug: ignore, trace: ignore };
  setLogger(Object.assign(new ColyseusLogger(), methods));
}
