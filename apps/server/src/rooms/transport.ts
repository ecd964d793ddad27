import type { Socket } from "node:net";
import type { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import { WebSocket } from "ws";
import { transportThatTells } from "../common/colyseus-internals.ts";
import type { Limits } from "../common/limits.ts";

const PING_AFTER_MS = 10_000;
const UNANSWERED_PINGS = 2;

export function createTransport(limits: Limits, log: Logger): WebSocketTransport {
  class GuardedSocket extends WebSocket {
    /** Each socket has a timer of its own. Colyseus pings them all at once, and thousands of pings hold up every move. */
    watch(line: Socket): void {
      let [bytesRead, pings] = [line.bytesRead, 0];
      const timer = setInterval(() => {
        if (line.bytesRead > bytesRead) [bytesRead, pings] = [line.bytesRead, 0];
        else if (pings++ < UNANSWERED_PINGS) this.ping();
        else this.terminate();
      }, PING_AFTER_MS);
      this.once("close", () => clearInterval(timer));
    }

    /** Colyseus catches nothing here, and a message of an unknown type with a long name would end the process. */
    override emit(event: string | symbol, ...values: unknown[]): boolean {
      if (event === "ping") this.#dropIfNotReading();
      try {
        return super.emit(event, ...values);
      } catch (error) {
        log.warn({ err: error }, "a client's frame could not be read");
        this.terminate();
        return true;
      }
    }

    override send(...values: unknown[]): void {
      this.#dropIfNotReading();
      super.send(...(values as Parameters<WebSocket["send"]>));
    }

    #dropIfNotReading(): void {
      if (this.readyState !== this.OPEN || this.bufferedAmount <= limits.unsentBytes) return;
      log.warn("a client that does not read was dropped");
      this.terminate();
    }
  }

  const options = { noServer: true, pingInterval: 0, maxPayload: limits.messageBytes, WebSocket: GuardedSocket };
  return transportThatTells(options, (socket, line) => (socket as GuardedSocket).watch(line));
}
