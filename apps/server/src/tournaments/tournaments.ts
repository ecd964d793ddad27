import { withStandings, type Tournament as Answer, type TournamentSheet } from "@hvt/protocol";
import { tournamentPreview, type Preview } from "@hvt/text";
import type { Router } from "express";
import type { People } from "../common/people.ts";
import { DAY, HOUR } from "../common/time.ts";
import type { Rates } from "../http/rates.ts";
import type { Notifier } from "../jobs/notices.ts";
import { isDamage } from "../matches/load.ts";
import { required } from "../store/query.ts";
import { assessTables, type AccuracyParts } from "./accuracy.ts";
import { Feed } from "./feed.ts";
import { Ledger, type Decision } from "./ledger.ts";
import { tableNotices } from "./notices.ts";
import { forgetPlayer, mergePlayer, removePlayer, renameAt } from "./owners.ts";
import { organiserRoutes, publicRoutes, type RouteParts } from "./routes.ts";
import * as rows from "./rows.ts";
import { TableManager } from "./table-manager.ts";
import { sheetOf } from "./view.ts";

/** However short a time matches are kept for, a tournament may have been announced this far ahead. */
const LEAST_KEEP_DAYS = 90;

function ifDamaged(error: unknown): null {
  if (isDamage(error)) return null;
  throw error;
}

export interface TournamentsSettings extends AccuracyParts {
  readonly people: People;
  readonly notifier: Notifier;
  /** Days that a finished match is kept. Without it, for good. */
  readonly keepDays: number | undefined;
}

/** Swiss, round-robin and knockout events, whose pairings are ordinary series. */
export class Tournaments {
  readonly feed = new Feed((id) => this.#sheet(id));
  readonly #parts: RouteParts;

  constructor(settings: TournamentsSettings) {
    const { matches, store, jobs, notifier, keepDays } = settings;
    const ledger = new Ledger(settings);
    this.#parts = {
      ...settings,
      ledger,
      tableManager: new TableManager(settings, ledger, tableNotices(notifier, matches, ledger)),
    };
    assessTables(settings, ledger);
    matches.audience.decideFor(["tournament"], () => Promise.resolve(true));
    jobs.every(HOUR, "sweep-tournaments", async () => {
      if (keepDays === undefined) return false;
      const before = matches.world().now - Math.max(keepDays, LEAST_KEEP_DAYS) * DAY;
      return store.write([required(rows.deleteUntouched({ before }))]);
    });
  }

  /** What anyone who has its id may see. It refuses if there is no such tournament. */
  readonly read = async (id: string): Promise<Answer> => withStandings(await this.#sheet(id));

  readonly merge = (from: string, to: string) => this.#changeAllOf(from, (each) => mergePlayer(each, from, to));
  readonly forget = (player: string) => this.#changeAllOf(player, (each) => forgetPlayer(each, player));
  readonly ban = (player: string) => this.#changeAllOf(player, (each) => removePlayer(each, player, "dropped"));

  readonly rename = async (series: string, identity: string, handle: string): Promise<void> => {
    const { matches, ledger } = this.#parts;
    // A match that is damaged holds up no other's renaming.
    const partOf = (await matches.find(series).catch(ifDamaged))?.terms.partOf;
    if (partOf?.kind === "tournament" && (await ledger.find(partOf.id)))
      await ledger.change(partOf.id, (each) => renameAt(each, series, identity, handle));
  };

  /** An organiser need not play, and a tournament may be announced weeks ahead. */
  readonly needs = async (player: string) => (await this.#parts.store.read(rows.ofPlayer({ player }))).length > 0;

  readonly export = async (player: string): Promise<object> => {
    const tournaments = [];
    for (const row of await this.#parts.store.read(rows.ofPlayer({ player }))) {
      const entry = (await this.#sheet(row.id)).entries.find((each) => each.player === player) ?? null;
      tournaments.push({ ...rows.summaryIn(row), organiser: row.organiser_id === player, entry });
    }
    return { tournaments };
  };

  /** `null` unless the path is that of a tournament. A page opens without its preview while the store is down. */
  async previewOf(path: string): Promise<(() => Preview) | null> {
    const id = /^\/e\/(\w+)/.exec(path)?.[1];
    const tournament = id ? await this.read(id).catch(() => null) : null;
    return tournament && (() => tournamentPreview(tournament));
  }

  routes(rates: Rates): Router {
    return publicRoutes(this.#parts, rates).use(organiserRoutes(this.#parts, rates));
  }

  async #sheet(id: string): Promise<TournamentSheet> {
    return sheetOf(await this.#parts.tableManager.read(id), this.#parts.matches.world().now);
  }

  async #changeAllOf(player: string, decide: Decision): Promise<void> {
    const { store, tableManager } = this.#parts;
    for (const { id } of await store.read(rows.ofPlayer({ player }))) await tableManager.change(id, decide);
  }
}
