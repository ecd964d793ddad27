import { existsSync } from "node:fs";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { createLog, startServer, type RunningServer, type ServerOptions } from "@hvt/server";
import { renderUnicodeCompact } from "uqr";
import type { Interfaces } from "./lan.ts";
import { serveSettings, type Environment, type ServeFlags } from "./serve-settings.ts";

/** The build puts the site beside the bundle. Run from source, Vite serves it instead. */
const WEB_DIR = join(import.meta.dirname, "web");

function explain(error: unknown, settings: ServerOptions): unknown {
  const failed = error as NodeJS.ErrnoException & { port?: number; hostname?: string };
  const { metrics } = settings;
  const ofMetrics = metrics && (failed.port === metrics.port || failed.hostname === metrics.host);
  const [{ host, port }, setting] = ofMetrics ? [metrics, "METRICS_PORT"] : [settings, "--port"];
  const reasons: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop what is using it, or choose another with ${setting}.`,
    EACCES: `You are not allowed to listen on port ${port}. Choose another with ${setting}.`,
    EADDRNOTAVAIL: `${host} is not an address of this machine.`,
    ENOTFOUND: `The host name ${host} is not known.`,
    EAI_AGAIN: `The host name ${host} could not be looked up.`,
  };
  const reason = reasons[failed.code ?? ""];
  return reason ? new Error(reason) : error;
}

function greeting({ host }: ServerOptions, { port, publicUrl }: RunningServer, environment: Environment): string {
  const everywhere = host === "0.0.0.0" || host === "::";
  const name = everywhere ? "127.0.0.1" : isIPv6(host) ? `[${host}]` : host;
  const running = `HVT is running at http://${name}:${port}`;
  if (publicUrl) return `${running}\nFriends join at ${publicUrl}\n\n${renderUnicodeCompact(publicUrl, { border: 2 })}`;
  const loopback = /^(127\.|localhost$|::1$)/.test(host);
  // PowerShell drops a flag that is passed through `npm start`, so a checkout has a script for this.
  const inCheckout = environment.npm_package_name === "operator-tactics-hvt";
  const advice = inCheckout ? "stop it and run: npm run lan" : "start it again with --lan";
  return loopback ? `${running}\nOnly this machine can reach it. For friends on your network, ${advice}` : running;
}

export async function serve(
  flags: ServeFlags,
  environment: Environment,
  interfaces: Interfaces,
  print: (text: string) => void,
): Promise<RunningServer> {
  const settings = {
    ...serveSettings(flags, environment, interfaces),
    webDir: existsSync(WEB_DIR) ? WEB_DIR : undefined,
  };
  try {
    const server = await startServer(settings);
    print(greeting(settings, server, environment));
    return server;
  } catch (error) {
    throw explain(error, settings);
  }
}

/** These would be printed whole, outside the log and its care for secrets. */
function logStrayErrors(): void {
  const log = createLog();
  // Colyseus leaves many of its Redis commands with nothing to catch a failure.
  process.on("unhandledRejection", (err) => log.error({ err }, "a promise failed unheard"));
  process.on("uncaughtException", (err) => {
    log.fatal({ err }, "the server has crashed");
    process.exit(1);
  });
  // Its decoder complains to the console of each malformed frame.
  console.error = console.warn = () => log.warn({ err: new Error() }, "a library printed a complaint");
}

export async function serveUntilStopped(flags: ServeFlags): Promise<void> {
  const server = await serve(flags, process.env, flags.lan ? networkInterfaces() : {}, console.log);
  logStrayErrors();
  await new Promise((resolve) => {
    process.on("SIGINT", resolve).on("SIGTERM", resolve).on("disconnect", resolve);
  });
  await server.close();
  process.exit(0);
}
