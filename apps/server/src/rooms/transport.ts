import { CloseCode } from "@colyseus/core";
import { setLogger } from "@colyseus/core/Logger";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import { WebSocket } from "ws";
import type { Limits } from "../limits.ts";
import { framesOf } from "../log.ts";

const PING_INTERVAL_MS = 10_000;

/** Colyseus prints errors as text, which can quote what a client sent, so only the place is kept. */
export function routeColyseusLog(log: Logger): void {
  const report = (text: unknown) => log.warn({ at: framesOf(String(text)) }, "Colyseus reported a fault");
  const ignore = () => undefined;
  // Its warnings are of Redis connections, which the cluster reports itself.
  setLogger({ error: report, warn: ignore, info: ignore, debug: ignore, trace: ignore });
}

export function createTransport(limits: Limits, log: Logger): WebSocketTransport {
  class GuardedSocket extends WebSocket {
    /** Colyseus reads a message's type outside any `try`, so one malformed frame could end the process. */
    override emit(event: string | symbol, ...values: unknown[]): boolean {
      if (event === "ping") this.#dropIfNotReading();
      try {
        return super.emit(event, ...values);
      } catch (error) {
        log.warn({ err: error }, "a client's frame could not be read");
        this.close(CloseCode.WITH_ERROR, "That message could not be read.");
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
    WebSocket: GuardedSocket as typeof WebSocket,
  });
}
