import type { IncomingMessage } from "node:http";

/** The player behind a request, and the session of the device that sent it. */
export interface Caller {
  readonly playerId: string;
  readonly sessionId: string;
  /** `null` for a guest. */
  readonly handle: string | null;
}

type WithHeaders = Pick<IncomingMessage, "headers">;

/** All that the rest of the server knows about players. `server.ts` hands it to whatever asks. */
export interface People {
  /** `null` without a live session, and at no cost without a cookie. It refuses a banned player. */
  callerOf(request: WithHeaders): Promise<Caller | null>;
  /** For what only a player may do. */
  requireCaller(request: WithHeaders): Promise<Caller>;
  /** The name to sit under: the one typed, marked as a guest's if it could pass for someone else's handle. */
  nameFor(typed: string, caller: Caller | null): Promise<string>;
  /** The ids of those whom this player has blocked, and of those who have blocked them. */
  blocksOf(playerId: string): Promise<{ blocked: string[]; blockers: string[] }>;
  /** Refuses if there is a block, either way, between the first of these players and another. */
  requireNoBlock(playerIds: readonly (string | null)[]): Promise<void>;
}
