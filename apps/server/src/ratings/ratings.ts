import type { PlayerRating } from "@hvt/protocol";
import { profilePreview, type Preview } from "@hvt/text";
import { Router } from "express";
import { isId } from "../common/keys.ts";
import type { People } from "../common/people.ts";
import { Refused } from "../common/refused.ts";
import { noSuchMatch } from "../matches/service.ts";
import { leaderboardFor } from "./leaderboard.ts";
import { profileOf } from "./profile.ts";
import { recordResults, type RecorderSettings } from "./recorder.ts";
import * as results from "./results.ts";
import { ratingIn, refreshStanding, standingByHandle, standingOf, type Standing } from "./standings.ts";
import { tableRatings } from "./table-ratings.ts";

/** Ratings, profiles and the leaderboard, which all follow from the stored results. */
export class Ratings {
  readonly #settings: RecorderSettings;

  constructor(settings: RecorderSettings) {
    this.#settings = settings;
    recordResults(settings);
  }

  readonly of = async (playerId: string): Promise<PlayerRating> =>
    ratingIn(await standingOf(this.#settings.store, playerId));

  /** A guest's results become those of the account that they have signed in to. */
  readonly merge = async (from: string, to: string): Promise<void> => {
    const { store } = this.#settings;
    // Each is a write of its own, since all three change the result of a match between these two.
    await store.write([results.movePlayer({ from, to })]);
    await store.write([results.moveOpponent({ from, to })]);
    await store.write([results.dropAgainstSelf({ player_id: to })]);
    await refreshStanding(store, to);
  };

  readonly export = async (player_id: string): Promise<object> => {
    const rows = await this.#settings.store.read(results.all({ player_id }));
    return {
      ...(await this.of(player_id)),
      results: rows.map(({ contest_id: id, seat, legs, ended_at: endedAt, outcome, luck, play }) => ({
        id,
        seat,
        legs,
        endedAt,
        outcome,
        ...(play && { luck, ...results.parsePlay(play) }),
      })),
    };
  };

  /** `null` unless the path is that of a profile. */
  async previewOf(path: string): Promise<(() => Preview) | null> {
    const handle = /^\/@([\w-]+)\/?$/.exec(path)?.[1];
    if (!handle) return null;
    // A page opens without its preview while the store is down.
    const player = await standingByHandle(this.#settings.store, handle).catch(() => undefined);
    const shown = player?.handle;
    return shown ? () => profilePreview(shown, ratingIn(player), player.rated_series) : null;
  }

  routes(people: People): Router {
    const { store, jobs, matches } = this.#settings;
    const router = Router();

    function profile(player: Standing | undefined, viewer = "") {
      if (!player) throw new Refused(404, { kind: "no-such-profile" });
      return profileOf(store, player, viewer, matches.world().now);
    }

    router.get("/me/profile", async (request, response) => {
      const { playerId } = await people.requireCaller(request);
      response.json(await profile(await standingOf(store, playerId), playerId));
    });
    router.get("/profiles/:handle", async (request, response) => {
      const player = await standingByHandle(store, request.params.handle);
      response.json(await profile(player, (await people.callerOf(request))?.playerId));
    });
    router.get("/leaderboard", async (request, response) => {
      const caller = await people.callerOf(request);
      const viewer = caller ? await standingOf(store, caller.playerId) : undefined;
      response.json(await leaderboardFor(store, viewer, matches.world().now));
    });
    router.get("/matches/:id/ratings", async (request, response) => {
      if (!isId(request.params.id)) throw noSuchMatch();
      const match = await matches.read(request.params.id);
      response.json(await tableRatings(store, jobs, match, await matches.audience.admit(match, request)));
    });
    return router;
  }
}
