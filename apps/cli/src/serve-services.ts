import { isIPv6 } from "node:net";
import type { ServerOptions } from "@hvt/server";
import { quote } from "@hvt/text";

type Variable = (name: string) => string | undefined;

/** The sentence never repeats the value, which may hold a password. */
function serviceUrl(variable: Variable, name: string, schemes: string[], example: string): string | undefined {
  const text = variable(name);
  // A PostgreSQL address may name a user and no host, which is no URL to a strict parser.
  const scheme = text && URL.parse(text.replace("@/", "@localhost/"))?.protocol;
  if (text === undefined || (scheme && schemes.includes(scheme))) return text;
  throw new Error(`${name} must be an address like ${example}, with any special characters percent-encoded.`);
}

/** A scheme is dropped: a client uses TLS for its socket whenever it does for the site. */
function parsePublicAddress(text: string): string {
  const address = text.replace(/^(http|ws)s?:\/\//i, "").replace(/\/+$/, "");
  const [, host, path = ""] = /^((?:[a-z\d.-]+|\[[a-f\d:]+\])(?::\d+)?)?((?:\/[\w.-]+)*)$/i.exec(address) ?? [];
  if (host ? URL.canParse(`ws://${host}`) : path) return (host?.toLowerCase() ?? "") + path;
  throw new Error(
    `PUBLIC_ADDRESS must be a host like game-1.example.com:2567, or a path on the site like /game-1, not ${quote(text)}.`,
  );
}

function ownAddress(host: string, port: number): string {
  if (port !== 0 && host !== "0.0.0.0" && host !== "::") return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
  throw new Error("With REDIS_URL, set PUBLIC_ADDRESS to where clients reach this very process.");
}

export function databaseUrlIn(variable: Variable): string | undefined {
  return serviceUrl(variable, "DATABASE_URL", ["postgres:", "postgresql:"], "postgres://user:password@host/hvt");
}

/** PostgreSQL and Redis, for a process that listens on this host and port. */
export function serviceSettings(
  variable: Variable,
  host: string,
  port: number,
): Pick<ServerOptions, "databaseUrl" | "cluster"> {
  const databaseUrl = databaseUrlIn(variable);
  const redisUrl = serviceUrl(variable, "REDIS_URL", ["redis:", "rediss:"], "redis://:password@host:6379");
  const address = variable("PUBLIC_ADDRESS");
  if (redisUrl === undefined) {
    if (address === undefined) return { databaseUrl };
    throw new Error("PUBLIC_ADDRESS is for a cluster, and needs REDIS_URL. The site's own address goes in PUBLIC_URL.");
  }
  if (databaseUrl === undefined)
    throw new Error("REDIS_URL needs DATABASE_URL too, because the processes of a cluster share one database.");
  const publicAddress = address === undefined ? ownAddress(host, port) : parsePublicAddress(address);
  return { databaseUrl, cluster: { redisUrl, publicAddress } };
}
