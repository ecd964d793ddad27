import { parse } from "@hvt/rules";
import type { Request } from "express";
import type { z } from "zod";
import { orRefuse, Refused } from "../refused.ts";

export function tokenOf({ headers: { authorization } }: Pick<Request, "headers">): string | undefined {
  if (authorization === undefined) return undefined;
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!token) throw new Refused(401, 'The Authorization header must be "Bearer" and a token.');
  return token;
}

export function bodyOf<Body>({ body }: { body: unknown }, shape: z.ZodType<Body>): Body {
  return orRefuse(parse(shape, body));
}
