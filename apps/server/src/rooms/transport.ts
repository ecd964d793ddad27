import { Logger as ColyseusLogger, setLogger } from "@colyseus/core/Logger";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import { WebSocket } from "ws";
import type { Limits } from "../limits.ts";
import { framesOf } from "../log.ts";

const PING_INTERVAL_MS = 10_000;
const FRAMES = 3;

/** Colyseus prints errors as text, which can quote what a client sent, so only the place is kept. */
export function routeColyseusLog(log: Logger): void {
  const report = (text: unknown) =>
    log.warn({ at: framesOf(String(text)).slice(0, FRAMES) }, "Colyseus reported a fault");
  const ignore = () => undefined;
  // Its warnings are of Redis connections, which the cluster reports itself.
  const methods = { error: report, warn: ignore, info: ignore, debug: ignore, trace: ignore };
  setLogger(Object.assign(new ColyseusLogger(), methods));
}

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
