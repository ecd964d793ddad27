import { isIP } from "node:net";
import { createLog, LOG_LEVELS, type ServerOptions } from "@hvt/server";
import { quote } from "@hvt/text";
import { lanAddress, type Interfaces } from "./lan.ts";
import { serviceSettings } from "./serve-services.ts";

export interface ServeFlags {
  readonly port?: string;
  readonly host?: string;
  readonly lan?: boolean;
  readonly data?: string;
  readonly publicUrl?: string;
  readonly trustProxy?: string;
  readonly rateLimit?: boolean;
}

export type Environment = Readonly<Partial<Record<string, string>>>;

/** A setting, with the name of the flag or variable that it came from. */
interface Given {
  readonly name: string;
  readonly text: string;
}

function parsePort(text: string, name = "The port"): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`${name} must be a whole number from 0 to 65535, not ${quote(text)}.`);
}

/** A bare host name is taken as HTTPS, which is how tunnels hand theirs out. */
function parsePublicUrl({ name, text }: Given): string {
  const url = URL.parse(text.includes("://") ? text : `https://${text}`);
  if (url && /^https?:$/.test(url.protocol) && /^\/*$/.test(url.pathname)) return url.origin;
  throw new Error(`${name} must be an address with no path, like https://hvt.example.com, not ${quote(text)}.`);
}

function isProxy(entry: string): boolean {
  const [, address = "", bits] = /^([^/]*)(?:\/([1-9]\d*))?$/.exec(entry) ?? [];
  const family = isIP(address);
  return (
    /^(loopback|linklocal|uniquelocal)$/.test(entry) || (family > 0 && Number(bits ?? 0) <= (family === 4 ? 32 : 128))
  );
}

/** A count of proxies, or their addresses. "true" means one: trusting every hop would let a client name its own address. */
function parseTrustProxy({ name, text }: Given): boolean | number | string {
  if (/^(false|no|off)$/i.test(text)) return false;
  if (/^(true|yes|on)$/i.test(text)) return 1;
  if (/^\d+$/.test(text)) return Number(text);
  if (text.split(",").every((entry) => isProxy(entry.trim()))) return text;
  throw new Error(`${name} must be a number of proxies, or their addresses with commas between, not ${quote(text)}.`);
}

function parseKeepDays(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^[1-9]\d{0,4}$/.test(text)) return Number(text);
  throw new Error(
    `KEEP_DAYS must be a whole number from 1 to 99999, or unset to keep matches for good, not ${quote(text)}.`,
  );
}

function parseLogLevel(text = "warn") {
  const level = LOG_LEVELS.find((each) => each === text.toLowerCase());
  if (level) return level;
  throw new Error(`LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}, not ${quote(text)}.`);
}

function metricsSettings(port: string | undefined, host: string | undefined): ServerOptions["metrics"] {
  if (port !== undefined) return { port: parsePort(port, "METRICS_PORT"), host: host ?? "127.0.0.1" };
  if (host !== undefined) throw new Error("METRICS_HOST is set, but METRICS_PORT is not. Set both, or neither.");
  return undefined;
}

/** Flags come before the environment, and that before the defaults. A bad setting throws a sentence. */
export function serveSettings(flags: ServeFlags, environment: Environment, interfaces: Interfaces): ServerOptions {
  const variable = (name: string) => environment[name]?.trim() || undefined;
  const given = (flag: string, value: string | undefined, name: string): Given | null => {
    if (value !== undefined) return { name: flag, text: value.trim() };
    const text = variable(name);
    return text === undefined ? null : { name, text };
  };
  const givenUrl = given("--public-url", flags.publicUrl, "PUBLIC_URL");
  const givenProxies = given("--trust-proxy", flags.trustProxy, "TRUST_PROXY");
  const publicUrl = givenUrl && parsePublicUrl(givenUrl);
  const address = flags.lan ? lanAddress(interfaces) : null;
  if (flags.lan && !address && !publicUrl)
    throw new Error("--lan found no network address on this machine. Connect it to a network first.");
  const port = parsePort(flags.port?.trim() ?? variable("PORT") ?? "2567");
  const host = flags.host?.trim() || (flags.lan ? "0.0.0.0" : (variable("HOST") ?? "127.0.0.1"));
  const metrics = metricsSettings(variable("METRICS_PORT"), variable("METRICS_HOST"));
  if (port !== 0 && metrics?.port === port) throw new Error(`METRICS_PORT must differ from the game's port, ${port}.`);
  return {
    port,
    host,
    dataDir: flags.data ?? variable("DATA_DIR") ?? "data",
    ...serviceSettings(variable, address ?? host, port),
    keepDays: parseKeepDays(variable("KEEP_DAYS")),
    metrics,
    log: createLog(parseLogLevel(variable("LOG_LEVEL"))),
    publicUrl: (bound) => publicUrl ?? (address && `http://${address}:${bound}`),
    trustProxy: givenProxies ? parseTrustProxy(givenProxies) : false,
    rateLimit: flags.rateLimit ?? true,
  };
}
