import type { IncomingMessage } from "node:http";
import { parseCookie } from "cookie";
import type { CookieOptions, Request, Response } from "express";
import { DAY } from "../common/time.ts";

/** `hvt_device` opens nothing. It outlasts signing out, and lets a browser's guesses be counted apart from strangers'. */
type CookieName = "hvt_session" | "hvt_device";

/** The longest that browsers keep a cookie. */
const KEPT_MS = 400 * DAY;

export function cookieOf({ headers }: Pick<IncomingMessage, "headers">, name: CookieName): string | undefined {
  return headers.cookie === undefined ? undefined : parseCookie(headers.cookie)[name];
}

/** Behind a proxy that is not trusted, only the page's origin shows that the browser is on HTTPS. */
function optionsFor({ secure, headers }: Request): CookieOptions {
  return { httpOnly: true, sameSite: "lax", secure: secure || headers.origin?.startsWith("https://") };
}

export function setCookie(response: Response, name: CookieName, value: string): void {
  response.cookie(name, value, { ...optionsFor(response.req), maxAge: KEPT_MS });
}

export function clearCookie(response: Response, name: CookieName): void {
  response.clearCookie(name, optionsFor(response.req));
}
