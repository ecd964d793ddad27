import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import { WebSocket } from "ws";
import type { Limits } from "../common/limits.ts";

const PING_INTERVAL_MS = 10_000;

export function createTransport(limits: Limits, log: Logger): WebSocketTransport {
  class GuardedSocket extends WebSocket {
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

  return new WebSocketTransport({
    noServer: true,
    pingInterval: PING_INTERVAL_MS,
    maxPayload: limits.messageBytes,
    WebSocket: GuardedSocket,
  });
}
