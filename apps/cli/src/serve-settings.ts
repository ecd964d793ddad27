import { quote } from "@hvt/rules";
import type { ServerOptions } from "@hvt/server";
import { lanAddress, type Interfaces } from "./lan.ts";

export interface ServeFlags {
  readonly port?: string;
  readonly host?: string;
  readonly lan?: boolean;
  readonly data?: string;
  readonly rateLimit?: boolean;
}

export type Environment = Readonly<Partial<Record<string, string>>>;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`The port must be a whole number from 0 to 65535, not ${quote(text)}.`);
}

/** A bare host name is taken as HTTPS, which is how tunnels hand theirs out. */
function parsePublicUrl(text: string): string {
  const url = URL.parse(text.includes("://") ? text : `https://${text}`);
  if (url && /^https?:$/.test(url.protocol) && /^\/*$/.test(url.pathname)) return url.origin;
  throw new Error(`PUBLIC_URL must be an address with no path, like https://hvt.example.com, not ${quote(text)}.`);
}

/** A count of proxies, or their addresses. "true" means one: trusting every hop would let a client name its own address. */
function parseTrustProxy(text = "false"): boolean | number | string {
  if (/^(false|no|off)$/i.test(text)) return false;
  if (/^(true|yes|on)$/i.test(text)) return 1;
  return /^\d+$/.test(text) ? Number(text) : text;
}

/** Flags come before the environment, and that before the defaults. A bad setting throws a sentence. */
export function serveSettings(flags: ServeFlags, environment: Environment, interfaces: Interfaces): ServerOptions {
  const variable = (name: string) => environment[name]?.trim() || undefined;
  for (const name of ["DATABASE_URL", "REDIS_URL"]) {
    if (variable(name)) throw new Error(`${name} is set, but this version runs as one process on SQLite. Unset it.`);
  }
  const givenUrl = variable("PUBLIC_URL");
  const publicUrl = givenUrl === undefined ? null : parsePublicUrl(givenUrl);
  const address = flags.lan ? lanAddress(interfaces) : null;
  if (flags.lan && !address && !publicUrl)
    throw new Error("--lan found no network address on this machine. Connect it to a network first.");
  return {
    port: parsePort(flags.port?.trim() ?? variable("PORT") ?? "2567"),
    host: flags.host?.trim() || (flags.lan ? "0.0.0.0" : (variable("HOST") ?? "127.0.0.1")),
    dataDir: flags.data ?? variable("DATA_DIR") ?? "data",
    publicUrl: (port) => publicUrl ?? (address && `http://${address}:${port}`),
    trustProxy: parseTrustProxy(variable("TRUST_PROXY")),
    rateLimit: flags.rateLimit ?? true,
  };
}
