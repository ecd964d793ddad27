import { createServer, type Server } from "node:http";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

const BUCKETS = [0.001, 0.005, 0.025, 0.1, 0.5, 2.5];

/** Prometheus metrics. No label holds anything that a client chose. */
export class Metrics {
  readonly #registry = new Registry();

  readonly requests = new Histogram({
    name: "hvt_request_seconds",
    help: "Time taken to answer HTTP requests.",
    labelNames: ["route", "status"],
    buckets: BUCKETS,
    registers: [this.#registry],
  });

  readonly messages = new Histogram({
    name: "hvt_message_seconds",
    help: "Time taken to answer room messages. For a move, that includes its commit.",
    labelNames: ["type", "outcome"],
    buckets: BUCKETS,
    registers: [this.#registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.#registry], collect: () => gauge.set(read()) });
  }

  /** A listener of their own, so that no proxy in front of the game can expose them by mistake. */
  server(): Server {
    return createServer((request, response) => {
      if (request.url !== "/metrics") {
        response.writeHead(404).end("The metrics are at /metrics.\n");
        return;
      }
      this.#registry.metrics().then(
        (text) => response.writeHead(200, { "Content-Type": this.#registry.contentType }).end(text),
        () => response.writeHead(500).end(),
      );
    });
  }
}
