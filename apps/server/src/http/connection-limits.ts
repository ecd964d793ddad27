import { STATUS_CODES, type IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { wireRefusal } from "@hvt/text";
import type { Express, Request } from "express";
import type { Limits } from "../common/limits.ts";
import { Refused } from "../common/refused.ts";
import { networkOf } from "./requests.ts";

const ROOM_PATH = /^(\/[\w.-]+)*\/[\w-]+\/[0-9a-f]{32}\?(.*&)?sessionId=/;

export interface ConnectionSettings {
  readonly limits: Limits;
  readonly publicUrl: () => string | null;
  /** The hosts of the cluster's processes, any of which may have served the page. */
  readonly peerHosts: () => readonly string[];
}

/** How many connections each network has open. */
class OpenConnections {
  readonly #open = new Map<string, number>();

  of(network: string): number {
    return this.#open.get(network) ?? 0;
  }

  add(network: string, socket: Duplex): void {
    this.#open.set(network, this.of(network) + 1);
    socket.once("close", () => {
      if (this.of(network) > 1) this.#open.set(network, this.of(network) - 1);
      else this.#open.delete(network);
    });
  }
}

function turnAway(socket: Duplex, { status, reason }: Refused): void {
  const body = JSON.stringify(wireRefusal(reason));
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ""}\r\nConnection: close\r\nContent-Type: application/json`;
  socket.on("error", () => socket.destroy());
  socket.end(`${head}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`, () => socket.destroy());
}

function tooMany(most: number): Refused {
  return new Refused(429, { kind: "too-many-connections", values: { most } });
}

/** Decides who gets in: pages of this site only, and only so many connections from one network. */
export class ConnectionLimits {
  readonly #app: Express;
  readonly #settings: ConnectionSettings;
  readonly #connections = new OpenConnections();
  readonly #sockets = new OpenConnections();

  constructor(app: Express, settings: ConnectionSettings) {
    this.#app = app;
    this.#settings = settings;
  }

  /** A client that is no browser sends no origin, and could send any, so it is let in. */
  requireOwnOrigin(request: Request): void {
    const { origin, "sec-fetch-site": site } = request.headers;
    if (origin === undefined || site === "same-origin" || origin === this.#settings.publicUrl()) return;
    const host = URL.parse(origin)?.host;
    if (host && [request.host, ...this.#settings.peerHosts()].includes(host)) return;
    throw new Refused(403, { kind: "other-site" });
  }

  /** A browser cannot read why a WebSocket was refused, so this is also asked before a seat is reserved. */
  requireRoomForSocket(request: Request): void {
    const most = this.#settings.limits.socketsPerAddress;
    if (most < Infinity && this.#sockets.of(networkOf(request.ip)) >= most) throw tooMany(most);
  }

  /** Any TCP connection. A trusted proxy's are everyone's, and are not counted. */
  admitConnection(socket: Socket): void {
    const most = this.#settings.limits.connectionsPerAddress;
    const trusts = this.#app.get("trust proxy fn") as (address: string | undefined, hop: number) => boolean;
    if (most === Infinity || trusts(socket.remoteAddress, 0)) return;
    const network = networkOf(socket.remoteAddress);
    if (this.#connections.of(network) >= most) turnAway(socket, tooMany(most));
    else this.#connections.add(network, socket);
  }

  /** False once the upgrade to a WebSocket has been refused. */
  admitSocket(upgrade: IncomingMessage, path = ROOM_PATH): boolean {
    // As Express does with any other request, so that forwarding headers are read by the same rules.
    const request = Object.setPrototypeOf(upgrade, this.#app.request) as Request;
    try {
      this.requireOwnOrigin(request);
      if (!path.test(request.url)) throw new Refused(404, { kind: "no-such-room" });
      this.requireRoomForSocket(request);
    } catch (error) {
      turnAway(request.socket, error instanceof Refused ? error : new Refused(400, { kind: "unreadable-request" }));
      return false;
    }
    if (this.#settings.limits.socketsPerAddress < Infinity) this.#sockets.add(networkOf(request.ip), request.socket);
    return true;
  }
}
