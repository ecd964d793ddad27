import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pino, type Logger } from "pino";
import { createApp } from "./http/app.ts";
import { limits } from "./http/limits.ts";
import { Authority } from "./match/authority.ts";
import { fairChance, type Chance } from "./match/chance.ts";
import { Rooms } from "./rooms/rooms.ts";
import { sqliteDialect, sqliteFile } from "./store/sqlite.ts";
import { Store } from "./store/store.ts";

const SWEEP_INTERVAL_MS = 60 * 60 * 1000;

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  /** The built web client. Without it, only the game is served. */
  readonly webDir?: string;
  /** Where other people reach the site, given the port that it listens on. */
  readonly publicUrl?: (port: number) => string | null;
  /** Express's "trust proxy" setting. */
  readonly trustProxy?: boolean | number | string;
  readonly rateLimit?: boolean;
  readonly log?: Logger;
  /** Tests script the dice and the time here. No flag, variable or route reaches either. */
  readonly chance?: Chance;
  readonly now?: () => number;
}

export interface RunningServer {
  readonly port: number;
  readonly publicUrl: string | null;
  close(): Promise<void>;
}

async function openStore(dataDir: string): Promise<Store> {
  try {
    return await Store.open(sqliteDialect(dataDir));
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new Error(`The database ${sqliteFile(dataDir)} cannot be opened: ${reason}.`, { cause: error });
  }
}

/** Serves the game and the site on one port. A process can run one server at a time. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { webDir, rateLimit = true, trustProxy = false, chance = fairChance, now = Date.now } = options;
  const log = options.log ?? pino(process.stderr);
  const store = await openStore(options.dataDir);
  const authority = new Authority({ store, log, chance, now });
  const rooms = new Rooms();
  const http = createServer();
  const boundPort = () => (http.address() as AddressInfo).port;
  const site = () => ({ url: options.publicUrl?.(boundPort()) ?? null });

  const sweep = () => {
    authority.sweepLobbies().catch((error: unknown) => {
      log.warn({ err: error }, "expired lobbies were not swept");
    });
  };
  const sweeper = setInterval(sweep, SWEEP_INTERVAL_MS);

  async function close(): Promise<void> {
    clearInterval(sweeper);
    http.close();
    await rooms.stop();
    http.closeAllConnections();
    await store.close();
  }

  try {
    await rooms.start(http, { authority, log, rateLimit });
    http.on("request", createApp({ authority, rooms, limits: limits(rateLimit), site, log, webDir, trustProxy }));
    await once(http.listen(options.port, options.host), "listening");
  } catch (error) {
    await close();
    throw error;
  }
  sweep();
  return { port: boundPort(), publicUrl: site().url, close };
}
