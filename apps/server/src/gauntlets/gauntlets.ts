import { boardShape, gauntletShape, pageShape, runShape, setupShape } from "@hvt/protocol";
import { fold, parse } from "@hvt/rules";
import { dailyPreview, gauntletPreview, type Preview } from "@hvt/text";
import { Router, type Request } from "express";
import { orRefuse } from "../common/refused.ts";
import type { Rates } from "../http/rates.ts";
import { bodyOf } from "../http/requests.ts";
import { DailyMissions, type DailyParts } from "./daily.ts";
import { readGauntlet } from "./gauntlet.ts";
import { tellBuilders, type NewsParts } from "./news.ts";
import { dataOf, forgetBuilder, mergeInto } from "./owners.ts";
import { recordRuns, type ResultParts } from "./results.ts";
import { enterRun } from "./runs.ts";
import { Setting, type SettingParts } from "./setting.ts";
import { gauntletAnswer, labelOf, standpointOf } from "./view.ts";

type Parts = DailyParts & NewsParts & ResultParts & SettingParts;

/** Open gauntlets, and the daily mission, which is one that the server sets. */
export class Gauntlets {
  readonly #parts: Parts;
  readonly #setting: Setting;
  readonly #daily: DailyMissions;

  constructor(parts: Parts) {
    const { matches, store, people } = (this.#parts = parts);
    this.#setting = new Setting(parts);
    this.#daily = new DailyMissions(parts);
    recordRuns(parts);
    tellBuilders(parts);
    matches.audience.decideFor(["gauntlet", "daily"], async (id, request) => {
      const gauntlet = await readGauntlet(store, id, matches.world().now);
      return (await standpointOf(parts, gauntlet, (await people.callerOf(request))?.playerId)).seesCards;
    });
  }

  readonly merge = (from: string, to: string): Promise<void> => mergeInto(this.#parts.store, { from, to });
  readonly forget = (playerId: string): Promise<void> => forgetBuilder(this.#parts.store, playerId);
  readonly export = (playerId: string): Promise<object> => dataOf(this.#parts.store, playerId);

  /** `null` unless the path is that of a gauntlet or a daily mission. It names no card but the target. */
  async previewOf(path: string): Promise<(() => Preview) | null> {
    const { store, matches } = this.#parts;
    if (/^\/daily(\/|$)/.test(path)) return dailyPreview;
    const id = /^\/g\/(\w+)/.exec(path)?.[1];
    // A page opens without its preview while the store is down.
    const gauntlet = id ? await readGauntlet(store, id, matches.world().now).catch(() => null) : null;
    if (!gauntlet) return null;
    const { deck, target, difficulty } = fold(gauntlet.record).position;
    const { builder } = gauntlet;
    if (builder === null || !target) return dailyPreview;
    return () => gauntletPreview(builder, deck.targets.get(target).name, difficulty);
  }

  routes(rates: Rates): Router {
    const [parts, setting, daily] = [this.#parts, this.#setting, this.#daily];
    const { people } = parts;
    const playerOf = async (request: Request) => (await people.callerOf(request))?.playerId;
    const router = Router();

    router.get("/daily{/:date}", async (request, response) => {
      response.json(await daily.on(request.params.date));
    });
    router.get("/days", async (request, response) => {
      response.json(await daily.daysFor(await playerOf(request)));
    });
    router.get("/me/gauntlets", async (request, response) => {
      const { playerId } = await people.requireCaller(request);
      response.json(await setting.listFor(playerId, orRefuse(parse(pageShape, request.query)).before));
    });
    router.post("/gauntlets", rates.creating, async (request, response) => {
      const caller = await people.requireCaller(request);
      response.status(201).json(await setting.begin(bodyOf(request, gauntletShape), caller));
    });
    router.get("/gauntlets/:id/setup", async (request, response) => {
      response.json(await setting.read(request.params.id, await people.requireCaller(request)));
    });
    router.post("/gauntlets/:id/setup", async (request, response) => {
      const caller = await people.requireCaller(request);
      response.json(await setting.choose(request.params.id, bodyOf(request, setupShape), caller));
    });
    router.get("/gauntlets/:id/label", async (request, response) => {
      response.json(labelOf(await readGauntlet(parts.store, request.params.id, parts.matches.world().now)));
    });
    router.get("/gauntlets/:id", async (request, response) => {
      const from = Number(orRefuse(parse(boardShape, request.query)).from ?? 0);
      response.json(await gauntletAnswer(parts, request.params.id, { playerId: await playerOf(request), from }));
    });
    router.post("/gauntlets/:id/runs", rates.creating, async (request: Request<{ id: string }>, response) => {
      const caller = await people.requireCaller(request);
      response.json(await enterRun(parts, request.params.id, bodyOf(request, runShape), caller));
    });
    return router;
  }
}
