import { acceptShape, enqueueShape } from "@hvt/protocol";
import { Router } from "express";
import type { People } from "../common/people.ts";
import type { Rates } from "../http/rates.ts";
import { bodyOf, tokenOf } from "../http/requests.ts";
import type { Queue } from "./queue.ts";

export function queueRoutes(queue: Queue, rates: Rates, people: People): Router {
  const router = Router();

  router.post("/queue", rates.creating, async (request, response) => {
    const [order, caller] = [bodyOf(request, enqueueShape), await people.callerOf(request)];
    const name = await people.nameFor(order.name, caller);
    response.status(201).json({ token: await queue.enqueue({ ...order, name }, caller) });
  });
  router.post("/queue/poll", async (request, response) => {
    const hangUp = new AbortController();
    response.on("close", () => {
      if (!response.writableEnded) hangUp.abort();
    });
    response.json(await queue.poll(tokenOf(request), { hangUp: hangUp.signal, long: "long" in request.query }));
  });
  router.post("/queue/accept", async (request, response) => {
    const { commitment, seed } = bodyOf(request, acceptShape);
    response.json(await queue.accept(tokenOf(request), commitment, seed));
  });
  router.delete("/queue", async (request, response) => {
    response.json(await queue.cancel(tokenOf(request)));
  });
  return router;
}
