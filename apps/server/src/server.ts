import { setImmediate } from "node:timers/promises";
import type { Logger } from "pino";
import { BotPool } from "./bot-pool/pool.ts";
import { Cluster, type ClusterSettings } from "./cluster/cluster.ts";
import { createApp } from "./http/app.ts";
import { listen, Listener } from "./http/listener.ts";
import { LIFTED, LIMITS, type Limits } from "./limits.ts";
import { createLog } from "./log.ts";
import { fairChance, type Chance } from "./match/chance.ts";
import { Ledger } from "./match/ledger.ts";
import type { Parts, Think } from "./match/parts.ts";
import { keepSweeping } from "./match/sweep.ts";
import { Metrics } from "./metrics.ts";
import { repeat, within } from "./patience.ts";
import { Rooms } from "./rooms/rooms.ts";
import { openPostgres } from "./store/postgres.ts";
import { sqliteDialect, sqliteFile } from "./store/sqlite.ts";
import { Store } from "./store/store.ts";
import { realTime, SECOND, type Time } from "./time.ts";

const CATCH_UP_EVERY_MS = 2 * SECOND;
/** What each part is given to stop in, since one that waits for Redis or the database might never. */
const STOP_MS = 3 * SECOND;

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  /** PostgreSQL, in place of SQLite in `dataDir`. */
  readonly databaseUrl?: string;
  /** Given when this process is one of several. It needs `databaseUrl`. */
  readonly cluster?: ClusterSettings;
  /** Days that a finished match is kept. Without it, for good. */
  readonly keepDays?: number;
  readonly metrics?: { readonly port: number; readonly host: string };
  /** The built web client. Without it, only the game is served. */
  readonly webDir?: string;
  /** Where other people reach the site, given the port that it listens on. */
  readonly publicUrl?: (port: number) => string | null;
  /** Express's "trust proxy" setting. */
  readonly trustProxy?: boolean | number | string;
  readonly rateLimit?: boolean;
  readonly log?: Logger;
  /** Tests script the dice, the time, the bots and the limits here. No flag, variable or route reaches them. */
  readonly chance?: Chance;
  readonly time?: Time;
  readonly think?: Think;
  readonly limits?: Partial<Limits>;
  /** The benchmark hands in a store in memory. The server closes it. */
  readonly store?: Store;
}

export interface RunningServer {
  readonly port: number;
  readonly metricsPort: number | null;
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

async function openDatabase(url: string, log: Logger): Promise<Store> {
  try {
    return await openPostgres(url, log);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`The database in DATABASE_URL cannot be opened: ${(message || code) ?? "no answer"}.`, {
      cause: error,
    });
  }
}

/** Keeps the open rooms up with what other processes commit: at once by their news, and surely by asking the store. */
async function followOthers({ ledger, log }: Parts, cluster: Cluster | undefined): Promise<() => void> {
  const onError = (err: unknown) => log.warn({ err }, "the rooms could not catch up with the store");
  await cluster?.listen((id) => void ledger.catchUp([id]).catch(onError));
  return repeat(CATCH_UP_EVERY_MS, () => ledger.catchUp(), onError);
}

/** Serves the game and the site on one port. A process can run one server at a time. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { webDir, databaseUrl, rateLimit = true, trustProxy = false, chance = fairChance, time = realTime } = options;
  const log = options.log ?? createLog();
  const limits = { ...(rateLimit ? LIMITS : LIFTED), ...options.limits };
  /** How to stop each part that has started. They stop in the opposite order. */
  const stops: (() => unknown)[] = [];

  async function close(): Promise<void> {
    for (const stop of stops.splice(0).reverse()) await within(STOP_MS, Promise.resolve(stop()));
  }

  try {
    const store = options.store ?? (await (databaseUrl ? openDatabase(databaseUrl, log) : openStore(options.dataDir)));
    stops.push(() => store.close());
    const cluster = options.cluster && (await Cluster.join(options.cluster, log));
    stops.push(() => cluster?.leave());
    const bots = new BotPool({ log });
    stops.push(() => bots.close());

    const limit = { withinMs: 10 * SECOND, signal: new AbortController().signal };
    const think: Think = options.think ?? ((view, strength) => bots.think(view, strength, limit));
    const ledger = new Ledger(store, log, databaseUrl ? { tell: (id) => cluster?.tell(id) } : undefined);
    const parts: Parts = { store, ledger, log, time, chance, think };
    stops.push(keepSweeping(parts, options.keepDays));
    if (databaseUrl) stops.push(await followOthers(parts, cluster));

    let port = options.port;
    const publicUrl = () => options.publicUrl?.(port) ?? null;
    const metrics = options.metrics && new Metrics();
    const rooms = new Rooms(parts, { limits, limitChat: rateLimit, metrics }, cluster);
    const { app, door } = createApp(parts, rooms, { webDir, publicUrl, trustProxy, limits, cluster, metrics });
    const listener = new Listener(limits);
    const { http } = listener;
    http.on("connection", (socket) => door.admitConnection(socket)).on("request", app);
    await rooms.start(http, (upgrade) => door.admitSocket(upgrade));
    stops.push(
      () => http.closeAllConnections(),
      () => rooms.stop(),
      // The pause lets the answers to the last moves go out before their sockets close.
      () => ledger.settled().then(() => setImmediate()),
      () => listener.drain(),
    );

    const scraped = metrics?.server();
    const metricsPort = scraped && options.metrics ? await listen(scraped, options.metrics) : null;
    stops.push(() => scraped?.close().closeAllConnections());
    port = await listen(http, options);
    log.info({ port, metricsPort }, "the server has started");
    return { port, metricsPort, publicUrl: publicUrl(), close };
  } catch (error) {
    await close();
    throw error;
  }
}
