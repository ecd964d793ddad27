import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { NO_SUCH_TOURNAMENT, type TournamentNews, type TournamentSheet } from "@hvt/protocol";
import { WebSocketServer, type WebSocket } from "ws";
import { Refused } from "../common/refused.ts";
import { SECOND } from "../common/time.ts";

export const FEED_PATH = /^\/api\/tournaments\/([^/?]+)\/live(\?|$)/;

/** The pause between two looks at a tournament. It grows with the crowd, so that its cost does not. */
const LEAST_PAUSE_MS = 400;
const PAUSE_MS_A_FOLLOWER = 2;
/** An empty message tells a page that its line is alive, and a ping finds the pages that are not. */
const BEAT_MS = 15 * SECOND;
/** Moves get their turn after so many bytes, or so many followers, have been written to. */
const BYTES_AT_A_TIME = 512 * 1024;
const FOLLOWERS_AT_A_TIME = 50;
/** Followers send nothing. */
const LONGEST_MESSAGE = 125;

type Read = (id: string) => Promise<TournamentSheet>;

function newsOf({ entries, rounds, ...head }: TournamentSheet, before: TournamentSheet | null): TournamentNews {
  return {
    head,
    entries: entries.flatMap((entry, index) =>
      isDeepStrictEqual(entry, before?.entries[index]) ? [] : [[index, entry] as const],
    ),
    pairings: rounds.flatMap((pairings, round) =>
      pairings.flatMap((pairing, index) =>
        isDeepStrictEqual(pairing, before?.rounds[round]?.[index]) ? [] : [[round, index, pairing] as const],
      ),
    ),
  };
}

/** Each message is made once, and the same bytes go to everyone. */
async function tell(sockets: readonly WebSocket[], news: TournamentNews): Promise<void> {
  const bytes = Buffer.from(JSON.stringify(news));
  const atATime = Math.min(FOLLOWERS_AT_A_TIME, Math.ceil(BYTES_AT_A_TIME / bytes.length));
  for (const [index, socket] of sockets.entries()) {
    socket.send(bytes, { binary: false });
    if ((index + 1) % atATime === 0) await setImmediate();
  }
}

/** Those who follow one tournament through this process. It asks the store, so it hears of any process's changes. */
class Channel {
  readonly #read: () => Promise<TournamentSheet>;
  readonly #onEmpty: () => void;
  readonly #told = new Set<WebSocket>();
  readonly #arrived = new Set<WebSocket>();
  #sheet: TournamentSheet | null = null;
  #timer: NodeJS.Timeout | undefined;

  constructor(read: () => Promise<TournamentSheet>, onEmpty: () => void) {
    this.#read = read;
    this.#onEmpty = onEmpty;
    this.#lookIn(0);
  }

  add(socket: WebSocket): void {
    this.#arrived.add(socket);
    socket.once("close", () => this.#arrived.delete(socket) || this.#told.delete(socket));
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #lookIn(milliseconds: number): void {
    this.#timer = setTimeout(() => {
      void this.#look()
        .catch((error: unknown) => this.#onTrouble(error))
        .finally(() => {
          const crowd = this.#told.size + this.#arrived.size;
          if (crowd === 0) this.#onEmpty();
          else this.#lookIn(Math.max(LEAST_PAUSE_MS, crowd * PAUSE_MS_A_FOLLOWER));
        });
    }, milliseconds).unref();
  }

  async #look(): Promise<void> {
    const [before, sheet] = [this.#sheet, await this.#read()];
    const [told, arrived] = [[...this.#told], [...this.#arrived]];
    this.#sheet = sheet;
    this.#arrived.clear();
    for (const socket of arrived) this.#told.add(socket);
    if (sheet.revision !== before?.revision && told.length > 0) await tell(told, newsOf(sheet, before));
    if (arrived.length > 0) await tell(arrived, newsOf(sheet, null));
  }

  /** The store logs its own faults, and the next look makes up for them. */
  #onTrouble(error: unknown): void {
    if (!(error instanceof Refused && error.status === 404)) return;
    for (const socket of [...this.#told, ...this.#arrived]) socket.close(NO_SUCH_TOURNAMENT);
  }
}

/** Keeps tournaments' pages live: the whole tournament when a socket opens, and after that what has changed. */
export class Feed {
  readonly #read: Read;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LONGEST_MESSAGE });
  readonly #channels = new Map<string, Channel>();

  constructor(read: Read) {
    this.#read = read;
  }

  accept(request: IncomingMessage, line: Duplex, head: Buffer): void {
    const id = FEED_PATH.exec(request.url ?? "")?.[1] ?? "";
    this.#server.handleUpgrade(request, line, head, (socket) => {
      keepAlive(socket);
      const channel =
        this.#channels.get(id) ??
        new Channel(
          () => this.#read(id),
          () => this.#channels.delete(id),
        );
      this.#channels.set(id, channel);
      channel.add(socket);
    });
  }

  stop(): void {
    for (const channel of this.#channels.values()) channel.stop();
    for (const socket of this.#server.clients) socket.terminate();
    this.#server.close();
  }
}

/** A follower that does not read cannot answer the ping, so what waits to be sent to it is bounded too. */
function keepAlive(socket: WebSocket): void {
  let unanswered = 0;
  const timer = setInterval(() => {
    if (unanswered++ > 1) {
      socket.terminate();
      return;
    }
    socket.ping();
    socket.send("");
  }, BEAT_MS);
  socket.on("pong", () => (unanswered = 0));
  for (const event of ["message", "ping", "error"]) socket.on(event, () => socket.terminate());
  socket.once("close", () => clearInterval(timer));
}
