import { once } from "node:events";
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Limits } from "../common/limits.ts";
import { SECOND } from "../common/time.ts";

/** The HTTP server, which knows what it has still to answer. */
export class Listener {
  readonly http: Server;
  readonly #unanswered = new Set<ServerResponse>();

  constructor(app: RequestListener, { arrivalMs }: Limits) {
    this.http = createServer({
      headersTimeout: arrivalMs,
      requestTimeout: arrivalMs,
      connectionsCheckingInterval: SECOND,
      // A request that offers any other upgrade, such as h2c, is answered as the plain request that it also is.
      shouldUpgradeCallback: ({ headers }) => headers.upgrade?.toLowerCase() === "websocket",
    });
    this.http.on("request", (_request, response: ServerResponse) => {
      if (!this.http.listening) response.setHeader("Connection", "close");
      this.#unanswered.add(response);
      response.on("close", () => this.#unanswered.delete(response));
    });
    this.http.on("request", app);
  }

  /** Takes no more connections, and resolves when the requests that have begun are answered. */
  async drain(): Promise<void> {
    this.http.close();
    await Promise.allSettled(Array.from(this.#unanswered, (response) => once(response, "close")));
  }
}

export async function listen(server: Server, { port, host }: { port: number; host: string }): Promise<number> {
  await once(server.listen(port, host), "listening");
  return (server.address() as AddressInfo).port;
}
