import {
  adjustShape,
  botShape,
  checkInShape,
  entryShape,
  normalizeCode,
  resultShape,
  tournamentShape,
  whyNotCode,
  withStandings,
  type TournamentRole,
} from "@hvt/protocol";
import { Router, type Request, type Response } from "express";
import { newCode, newId } from "../common/keys.ts";
import type { People } from "../common/people.ts";
import { Refused } from "../common/refused.ts";
import { DAY } from "../common/time.ts";
import type { Rates } from "../http/rates.ts";
import { bodyOf } from "../http/requests.ts";
import { standingsCsv } from "./csv.ts";
import { addBot, admit, checkIn, leave, requireEntrant, withdraw } from "./entrants.ts";
import type { Decision, Ledger, LedgerParts } from "./ledger.ts";
import { adjust, correct, createTournament } from "./organising.ts";
import { endEarly, startRound } from "./rounds.ts";
import * as rows from "./rows.ts";
import type { TableManager } from "./table-manager.ts";
import type { Tournament } from "./tournament.ts";
import { sheetOf } from "./view.ts";

/** A listed tournament leaves the list once nothing has happened in it for this long. */
const LISTED_FOR_MS = 14 * DAY;

export interface RouteParts extends LedgerParts {
  readonly people: People;
  readonly ledger: Ledger;
  readonly tableManager: TableManager;
}

type About = Request<{ id: string }>;

function answerOf({ matches }: RouteParts, tournament: Tournament) {
  return withStandings(sheetOf(tournament, matches.world().now));
}

export function organiserRoutes(parts: RouteParts, rates: Rates): Router {
  const { matches, people, ledger, tableManager, readDeck } = parts;
  const router = Router();

  /** Whoever is not the organiser is told so, before anything else about their request. */
  async function act(request: About, response: Response, decide: Decision): Promise<void> {
    const [{ id, organiserId }, caller] = [await ledger.read(request.params.id), await people.callerOf(request)];
    if (caller?.playerId !== organiserId) throw new Refused(403, { kind: "organiser-only" });
    await tableManager.catchUp(id);
    response.json(answerOf(parts, await tableManager.change(id, decide)));
  }

  router.post("/tournaments", rates.creating, async (request, response) => {
    const { playerId: organiserId } = await people.requireCaller(request);
    const order = bodyOf(request, tournamentShape);
    const id = newId(order.key && `${organiserId}'s tournament ${order.key}`);
    const deck = order.deck ? await readDeck(order.deck) : undefined;
    // A write that does not land has met a code in use, or the tournament of an earlier try.
    for (;;) {
      const made = createTournament(order, { id, code: newCode(), organiserId, createdAt: matches.world().now }, deck);
      const stored = (await ledger.insert(made)) ? made : await ledger.find(id);
      if (stored) return void response.status(201).json({ id, code: stored.code });
    }
  });
  router.patch("/tournaments/:id", (request, response) =>
    act(request, response, (tournament) => adjust(tournament, bodyOf(request, adjustShape))),
  );
  router.post("/tournaments/:id/rounds", rates.creating, (request: About, response) =>
    act(request, response, startRound),
  );
  router.post("/tournaments/:id/finish", (request, response) => act(request, response, endEarly));
  router.post("/tournaments/:id/bots", (request, response) =>
    act(request, response, (tournament, moment) => {
      const { strength, now, key } = bodyOf(request, botShape);
      return addBot(tournament, strength, now, moment, key && newId(`${tournament.id}'s bot ${key}`));
    }),
  );
  router.put("/tournaments/:id/players/:player", (request, response) =>
    act(request, response, (tournament, moment) => {
      const [{ status, now }, index] = [bodyOf(request, entryShape), requireEntrant(tournament, request.params.player)];
      return status === "in" ? admit(tournament, index, now, moment) : withdraw(tournament, index, status);
    }),
  );
  router.put("/tournaments/:id/rounds/:round/tables/:table", (request, response) =>
    act(request, response, (tournament) => {
      const at = { round: Number(request.params.round), table: Number(request.params.table) };
      return correct(tournament, at, bodyOf(request, resultShape).result);
    }),
  );
  return router;
}

export function publicRoutes(parts: RouteParts, rates: Rates): Router {
  const { matches, store, people, ledger, tableManager } = parts;
  const router = Router();

  async function byCode(typed: string) {
    const code = normalizeCode(typed);
    const impossible = whyNotCode(code);
    const [row] = impossible ? [] : await store.read(rows.byCode({ code }));
    if (!row) throw new Refused(404, impossible ?? { kind: "no-such-tournament-code" });
    return rows.summaryIn(row);
  }

  router.get("/tournaments", async (_request, response) => {
    const listed = await store.read(rows.listed({ since: matches.world().now - LISTED_FOR_MS }));
    response.json({ tournaments: listed.map(rows.summaryIn) });
  });
  router.get("/me/tournaments", async (request, response) => {
    const { playerId: player } = await people.requireCaller(request);
    const own = await store.read(rows.ofPlayer({ player }));
    response.json({
      tournaments: own.map((row) => ({ ...rows.summaryIn(row), organiser: row.organiser_id === player })),
    });
  });
  router.get("/tournaments/codes/:code", rates.guessing, async (request: Request<{ code: string }>, response) => {
    response.json(await byCode(request.params.code));
  });
  router.post("/tournaments/join", rates.guessing, async (request, response) => {
    const caller = await people.requireCaller(request);
    const typed = bodyOf(request, checkInShape);
    const [{ id }, name] = [await byCode(typed.code), await people.nameFor(typed.name, caller)];
    await ledger.change(id, (tournament) =>
      checkIn(tournament, { player: caller.playerId, handle: caller.handle, name }),
    );
    response.json({ id });
  });
  router.post("/tournaments/:id/leave", async (request, response) => {
    const { playerId } = await people.requireCaller(request);
    await tableManager.catchUp(request.params.id);
    response.json(answerOf(parts, await tableManager.change(request.params.id, (each) => leave(each, playerId))));
  });
  router.get("/tournaments/:id", async (request, response) => {
    response.json(answerOf(parts, await tableManager.read(request.params.id)));
  });
  router.get("/tournaments/:id/me", async (request, response) => {
    const { organiserId, listed, code } = await ledger.read(request.params.id);
    const caller = await people.callerOf(request);
    const organiser = caller?.playerId === organiserId;
    const role = { player: caller?.playerId ?? null, organiser, code: organiser || listed ? code : null };
    response.json(role satisfies TournamentRole);
  });
  router.get("/tournaments/:id/standings.csv", async (request, response) => {
    const answer = answerOf(parts, await tableManager.read(request.params.id));
    const title = answer.name.replace(/[^\p{Letter}\p{Mark}\p{Number}]+/gu, " ").trim();
    response.attachment(`${title} standings.csv`.trim()).send(standingsCsv(answer));
  });
  return router;
}
