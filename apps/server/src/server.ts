import type { IncomingMessage } from "node:http";
import { setImmediate } from "node:timers/promises";
import type { Logger } from "pino";
import { Assessor } from "./bot-pool/assessor.ts";
import type { Think } from "./bot-pool/pool.ts";
import { BotPools } from "./bot-pool/pools.ts";
import { casterRoutes } from "./broadcast/caster-routes.ts";
import { finishedRoutes } from "./broadcast/finished.ts";
import { wallRoutes } from "./broadcast/wall.ts";
import { chatRequests } from "./chat/chat.ts";
import { ChatLines } from "./chat/lines.ts";
import { Cluster, type ClusterSettings } from "./cluster/cluster.ts";
import { Decks } from "./decks/decks.ts";
import { DECK_UPLOADS, deckRoutes } from "./decks/routes.ts";
import { Gauntlets } from "./gauntlets/gauntlets.ts";
import { DECK_RUN_JOB, RUN_JOB } from "./gauntlets/results.ts";
import { createApp } from "./http/app.ts";
import { listen, Listener } from "./http/listener.ts";
import { Jobs } from "./jobs/jobs.ts";
import { Uptime } from "./jobs/uptime.ts";
import { LIFTED, LIMITS, type Limits } from "./common/limits.ts";
import { createLog } from "./common/log.ts";
import { fairChance, type Chance } from "./match/world.ts";
import { Bots } from "./matches/bots.ts";
import { deadlineScheduler } from "./matches/deadlines.ts";
import { previewOf } from "./matches/preview.ts";
import { matchRequests } from "./matches/room-requests.ts";
import { matchRoomClass } from "./matches/room.ts";
import { matchRoutes } from "./matches/routes.ts";
import { Matches } from "./matches/service.ts";
import { sweepMatches } from "./matches/sweep.ts";
import { Queue } from "./matchmaking/queue.ts";
import { queueRoutes } from "./matchmaking/routes.ts";
import { Metrics } from "./common/metrics.ts";
import { openDatabase } from "./open-database.ts";
import type { ScryptCost } from "./players/passwords.ts";
import { Players } from "./players/players.ts";
import { Ratings } from "./ratings/ratings.ts";
import { RESULT_JOB } from "./ratings/recorder.ts";
import { startPush } from "./push/push.ts";
import { Rooms } from "./rooms/rooms.ts";
import { seriesRoutes } from "./series/routes.ts";
import { Store, type Database } from "./store/store.ts";
import { FEED_PATH } from "./tournaments/feed.ts";
import { TABLE_JOB } from "./tournaments/table-manager.ts";
import { Tournaments } from "./tournaments/tournaments.ts";
import { SECOND, type Time } from "./common/time.ts";
import { realTime, repeat, within } from "./common/timers.ts";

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
  /** Tests script the dice, the time, the bots, the limits and the cost of a hash here. No flag, variable or route reaches them. */
  readonly chance?: Chance;
  readonly time?: Time;
  readonly think?: Think;
  readonly limits?: Partial<Limits>;
  readonly scryptCost?: ScryptCost;
  /** The origin of a stand-in for the browsers' push services, which are then not called. */
  readonly pushStandIn?: string;
  /** The benchmark hands in a store in memory. The server closes it. */
  readonly store?: Database;
}

export interface RunningServer {
  readonly port: number;
  readonly metricsPort: number | null;
  readonly publicUrl: string | null;
  close(): Promise<void>;
}

/** Registers how to stop something that has started. Things stop in the opposite order. */
type OnStop = (...stops: (() => unknown)[]) => void;

/** Keeps the open rooms up with what other processes commit: at once by their news, and surely by asking the store. */
async function followOthers(matches: Matches, cluster: Cluster | undefined, log: Logger): Promise<() => void> {
  const onError = (err: unknown) => log.warn({ err }, "the rooms could not catch up with the store");
  await cluster?.listen((id) => void matches.catchUp([id]).catch(onError));
  return repeat(CATCH_UP_EVERY_MS, () => matches.catchUp(), onError);
}

/** The store, and everything that keeps matches going with nobody connected. */
async function startMatches(options: ServerOptions, time: Time, log: Logger, onStop: OnStop) {
  const shared = options.databaseUrl !== undefined;
  const store = new Store(options.store ?? (await openDatabase(options, log)), log);
  onStop(() => store.close());
  const cluster = options.cluster && (await Cluster.join(options.cluster, log));
  onStop(() => cluster?.leave());
  const scheduling = { store, time, log, shared };
  const uptime = new Uptime(scheduling);
  await uptime.start();
  onStop(() => uptime.stop());

  const jobs = new Jobs(scheduling);
  const tellOthers = shared ? (id: string) => cluster?.tell(id) : undefined;
  const matches = new Matches({ store, jobs, uptime, time, log, chance: options.chance ?? fairChance, tellOthers });
  const pool = new BotPools({ log });
  const assessor = new Assessor();
  const think = options.think ?? pool.think;
  const bots = new Bots(matches, think, time, log);
  const deadlines = deadlineScheduler(matches, bots, uptime, scheduling);
  sweepMatches(matches, store, jobs, {
    keepDays: options.keepDays,
    neededBy: [RESULT_JOB, RUN_JOB, DECK_RUN_JOB, TABLE_JOB],
  });
  deadlines.start();
  onStop(
    () => Promise.all([pool.close(), assessor.close()]),
    () => matches.settled(),
    () => bots.stop(),
    () => Promise.all([deadlines.stop(), jobs.stop()]),
  );
  if (shared) onStop(await followOthers(matches, cluster, log));
  // `hvt admin` leaves its jobs in the file. The store logs its own faults.
  else
    onStop(
      repeat(
        CATCH_UP_EVERY_MS,
        () => jobs.catchUp(),
        () => undefined,
      ),
    );

  async function checkHealth(): Promise<void> {
    await uptime.beat();
    store.requireNoRecentFailure();
    await cluster?.ping();
  }
  return { store, cluster, jobs, matches, assessor, think, checkHealth };
}

async function start(options: ServerOptions, onStop: OnStop): Promise<Omit<RunningServer, "close">> {
  const { webDir, rateLimit = true, trustProxy = false, time = realTime, log = createLog() } = options;
  const limits = { ...(rateLimit ? LIMITS : LIFTED), ...options.limits };
  const metrics = options.metrics && new Metrics();
  const { store, cluster, jobs, matches, assessor, think, checkHealth } = await startMatches(
    options,
    time,
    log,
    onStop,
  );

  // The features. Each brings its own jobs, routes and room requests.
  const players = new Players({
    matches,
    store,
    jobs,
    time,
    limits,
    redis: cluster?.redis,
    scryptCost: options.scryptCost,
  });
  const { people } = players;
  const ratings = new Ratings({ matches, store, jobs, assessor });
  players.hooks.merged.push(ratings.merge);
  players.hooks.exported.push(ratings.export);
  const lookingAt = (id: string) => rooms.looking(id);
  const push = await startPush({ matches, store, jobs, people, time, log, lookingAt, standIn: options.pushStandIn });
  onStop(push.stop);
  players.hooks.exported.push(push.export);
  const decks = new Decks(store, jobs, time);
  const contests = { matches, store, jobs, people, assessor, notifier: push, readDeck: decks.read };
  const gauntlets = new Gauntlets({ ...contests, limits, think });
  players.hooks.merged.push(gauntlets.merge);
  players.hooks.deleted.push(gauntlets.forget);
  players.hooks.exported.push(gauntlets.export);
  const { keepDays } = options;
  const tournaments = new Tournaments({ ...contests, keepDays });
  players.hooks.merged.push(tournaments.merge);
  players.hooks.deleted.push(tournaments.forget);
  players.hooks.banned.push(tournaments.ban);
  players.hooks.renamed.push(tournaments.rename);
  players.hooks.needed.push(tournaments.needs);
  players.hooks.exported.push(tournaments.export);
  const queue = new Queue(matches, store, jobs, time);
  const chat = new ChatLines(matches, store, jobs);
  players.hooks.renamed.push((firstId, identity, name) => chat.rename(firstId, identity, name));
  players.hooks.banned.push((playerId) => queue.removePlayer(playerId));
  const handlers = { ...matchRequests(matches), ...chatRequests(chat, people, rateLimit ? time : null) };

  let port = options.port;
  const publicUrl = () => options.publicUrl?.(port) ?? null;
  const common = { limits, log, metrics, cluster };
  const rooms = new Rooms(matchRoomClass({ ...common, matches, handlers, time }), common);
  const { app, connections } = createApp({
    ...common,
    webDir,
    publicUrl,
    trustProxy,
    checkHealth,
    previewOf: async (path) =>
      (await ratings.previewOf(path)) ??
      (await gauntlets.previewOf(path)) ??
      (await tournaments.previewOf(path)) ??
      (await decks.previewOf(path)) ??
      previewOf(matches, path),
    uploads: DECK_UPLOADS,
    routes: (guards) => [
      matchRoutes({ ...guards, matches, store, rooms, people, readDeck: decks.read }),
      deckRoutes(decks, guards.rates),
      wallRoutes(store, tournaments.read),
      casterRoutes(matches),
      finishedRoutes(matches, store),
      queueRoutes(queue, guards.rates, people),
      players.routes(guards.rates, ratings.of),
      ratings.routes(people),
      seriesRoutes(matches),
      gauntlets.routes(guards.rates),
      tournaments.routes(guards.rates),
      push.routes(guards.rates),
    ],
  });
  const listener = new Listener(app, limits);
  const { http } = listener;
  http.on("connection", (socket) => connections.admitConnection(socket));
  const isForFeed = ({ url = "" }: IncomingMessage) => FEED_PATH.test(url);
  await rooms.start(http, (upgrade) => !isForFeed(upgrade) && connections.admitSocket(upgrade));
  http.on("upgrade", (upgrade, line, head) => {
    if (isForFeed(upgrade) && connections.admitSocket(upgrade, FEED_PATH)) tournaments.feed.accept(upgrade, line, head);
  });
  onStop(
    () => http.closeAllConnections(),
    () => rooms.stop(),
    () => tournaments.feed.stop(),
    // The pause lets the answers to the last moves go out before their sockets close.
    () => matches.settled().then(() => setImmediate()),
    () => listener.drain(),
    () => queue.stop(),
  );
  // After the rooms, which a notification's job asks who is looking.
  await jobs.start();

  const scraped = metrics?.server();
  const metricsPort = scraped && options.metrics ? await listen(scraped, options.metrics) : null;
  onStop(() => scraped?.close().closeAllConnections());
  port = await listen(http, options);
  log.info({ port, metricsPort }, "the server has started");
  return { port, metricsPort, publicUrl: publicUrl() };
}

/** Serves the game and the site on one port. A process can run one server at a time. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const stops: (() => unknown)[] = [];

  async function close(): Promise<void> {
    for (const stop of stops.splice(0).reverse()) await within(STOP_MS, Promise.resolve(stop()));
  }

  try {
    return { ...(await start(options, (...more) => stops.push(...more))), close };
  } catch (error) {
    await close();
    throw error;
  }
}
