import { ROOM_REQUESTS, type RoomMessage, type RoomRequest, type RoomResult } from "@hvt/protocol";
import { parse } from "@hvt/rules";
import { wireRefusal } from "@hvt/text";
import type { Logger } from "pino";
import type { z } from "zod";
import type { Metrics } from "../common/metrics.ts";
import { orRefuse, Refused } from "../common/refused.ts";

/** A handler for each request, typed by the shape that has checked its message. It refuses by throwing. */
export type RequestHandlers<Room, Client> = {
  readonly [Type in RoomRequest]: (
    room: Room,
    client: Client,
    message: RoomMessage<Type>,
  ) => RoomResult<Type> | Promise<RoomResult<Type>>;
};

/** Each request's name, and a function that answers it `{ok: true}` or `{ok: false, error, kind}`, whatever was sent. */
export function answering<Room, Client>(handlers: RequestHandlers<Room, Client>, log: Logger, metrics?: Metrics) {
  return (Object.keys(ROOM_REQUESTS) as RoomRequest[]).map((type) => {
    const shape: z.ZodType = ROOM_REQUESTS[type];
    const handle = handlers[type] as (room: Room, client: Client, message: unknown) => Promise<object | undefined>;
    const answer = async (room: Room, client: Client, message: unknown): Promise<object> => {
      const timed = metrics?.messages.startTimer({ type });
      try {
        const result = await handle(room, client, orRefuse(parse(shape, message)));
        timed?.({ outcome: "ok" });
        return { ok: true, ...result };
      } catch (error) {
        timed?.({ outcome: error instanceof Refused && error.status < 500 ? "refused" : "failed" });
        if (!(error instanceof Refused)) log.error({ err: error }, "a message failed");
        return { ok: false, ...wireRefusal(error instanceof Refused ? error.reason : { kind: "server-failed" }) };
      }
    };
    return [type, answer] as const;
  });
}
