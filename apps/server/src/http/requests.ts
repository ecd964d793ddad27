import { parse } from "@hvt/rules";
import { isLanguage, LANGUAGES, type Language } from "@hvt/text";
import type { Request } from "express";
import ipaddr from "ipaddr.js";
import type { z } from "zod";
import { orRefuse, Refused } from "../common/refused.ts";

/** Any other scheme is meant for something in front of the server, such as a proxy that asks for a password. */
export function tokenOf({ headers: { authorization } }: Pick<Request, "headers">): string | undefined {
  if (authorization === undefined || /^(?!Bearer\b)[\w-]+ +\S/i.test(authorization)) return undefined;
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!token) throw new Refused(401, { kind: "bad-authorization" });
  return token;
}

export function bodyOf<Body>({ body }: { body: unknown }, shape: z.ZodType<Body>): Body {
  return orRefuse(parse(shape, body));
}

/** What the limits count as one visitor: an IPv4 address, or the /56 that an IPv6 household is given. */
export function networkOf(address = ""): string {
  if (!ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  return parsed.kind() === "ipv4" ? parsed.toString() : Buffer.from(parsed.toByteArray()).toString("hex", 0, 7);
}

/** The host that the client knows the site by. A tunnel may have rewritten `Host`, but not `Origin`. */
export function siteHost(request: Request): string {
  return URL.parse(request.headers.origin ?? "")?.host ?? request.host;
}

/** The best of our languages for the request's `Accept-Language`, or else English. */
export function languageOf(request: Request): Language {
  const best = request.acceptsLanguages(Object.keys(LANGUAGES));
  return isLanguage(best) ? best : "en";
}
