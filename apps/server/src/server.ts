import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pino, type Logger } from "pino";
import { Thinker } from "./bots/thinker.ts";
import { createApp } from "./http/app.ts";
import { fairChance, type Chance } from "./match/chance.ts";
import { Ledger } from "./match/ledger.ts";
import type { Parts, Think } from "./match/parts.ts";
import { keepSweeping } from "./match/sweep.ts";
import { Rooms } from "./rooms/rooms.ts";
import { sqliteDialect, sqliteFile } from "./store/sqlite.ts";
import { Store } from "./store/store.ts";
import { realTime, type Time } from "./time.ts";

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
  /** Tests script the dice, the time and the bots here. No flag, variable or route reaches them. */
  readonly chance?: Chance;
  readonly time?: Time;
  readonly think?: Think;
  /** The benchmark hands in a store in memory. The server closes it. */
  readonly store?: Store;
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
  const { webDir, rateLimit = true, trustProxy = false, chance = fairChance, time = realTime } = options;
  const log = options.log ?? pino(process.stderr);
  const store = options.store ?? (await openStore(options.dataDir));
  const thinker = new Thinker();
  const think = options.think ?? thinker.think.bind(thinker);
  const parts: Parts = { store, ledger: new Ledger(store, log), log, time, chance, think };
  const rooms = new Rooms();
  const http = createServer();
  const boundPort = () => (http.address() as AddressInfo).port;
  const publicUrl = () => options.publicUrl?.(boundPort()) ?? null;
  const stopSweeping = keepSweeping(parts);

  async function close(): Promise<void> {
    http.close();
    await Promise.all([stopSweeping(), rooms.stop(), thinker.close()]);
    http.closeAllConnections();
    await store.close();
  }

  try {
    await rooms.start(http, parts, rateLimit);
    http.on("request", createApp(parts, rooms, { webDir, publicUrl, trustProxy, rateLimit }));
    await once(http.listen(options.port, options.host), "listening");
  } catch (error) {
    await close();
    throw error;
  }
  return { port: boundPort(), publicUrl: publicUrl(), close };
}
