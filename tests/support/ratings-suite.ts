import { expect, test } from "vitest";
import { ratingOf } from "@hvt/solver/rating";
import { PASSWORD, serverForPlayers } from "./players.ts";
import { atSecondLeg, guest, playFairly, RATED, registered, scoresFrom, seated, settled } from "./rated.ts";
import { DUEL, play, resign, TARGET } from "./table.ts";
import { DAY, handWoundTime, SECOND } from "./time.ts";

const NO_CONTESTS = { win: 0, draw: 0, loss: 0 };

/** What ratings have to do on every database. `emptyDatabase` gives the server's options for one. */
export function ratingsSuite(emptyDatabase) {
  async function site(options = {}) {
    const time = handWoundTime();
    const { api } = await serverForPlayers({ time, ...(await emptyDatabase()), ...options });
    const tick = () => time.pass(SECOND);
    const stored = (table, seat) => settled(api, table, seat, tick);

    /** The host resigns at once. In a rated series, that adds 0.5 to their cost and stake. */
    async function forfeit(host, other, settings) {
      const table = await seated(api, host, other, settings);
      await play(table, [resign("hvt")]);
      return { ...table, ratings: await stored(table) };
    }

    const eventually = (read) => expect.poll(async () => (await tick(), read()));
    return { api, time, stored, forfeit, eventually };
  }

  test("a rated series gives each player the rating of their own decisions, and a profile", async () => {
    const { api, stored, forfeit } = await site();
    const [mara, jonah, ines] = [await registered(api, "Mara"), await guest(api, "Jonah"), await guest(api, "Ines")];
    const first = await seated(api, mara, jonah);
    const second = await atSecondLeg(api, first);
    expect(await mara.get("/me")).toMatchObject({ rating: null, provisional: true });
    await playFairly(second);
    const { seats, record } = await stored(second);
    const { records, winner } = await api.series(first.id);
    const scores = scoresFrom(records);
    const ratings = scores.map(({ cost, stake }) => Math.round(1000 + 1000 * Math.max(0, 1 - cost / stake)));
    expect(Math.min(...ratings)).toBeGreaterThan(1000);
    expect(seats).toMatchObject(ratings.map((rating) => ({ rating, change: { before: null, after: rating } })));
    expect([await mara.get("/me"), await jonah.get("/me")]).toMatchObject(
      ratings.map((rating) => ({ rating, provisional: true })),
    );
    expect(record).toEqual({ ...NO_CONTESTS, [["win", "loss"][winner] ?? "draw"]: 1 });
    const { lapses } = seats[0].change;
    expect(lapses.reduce((sum, { cost }) => sum + cost, 0)).toBeCloseTo(scores[0].cost, 9);
    expect(lapses.map(({ leg, step }) => records[leg - 1].steps[step].type)).toEqual(lapses.map(({ kind }) => kind));

    const own = await mara.profile();
    expect(own).toMatchObject({ own: true, tally: record, ratedSeries: 1, history: [{ rating: ratings[0] }] });
    expect(own.luck).toBeCloseTo(scores[0].luck, 9);
    expect(own).toMatchObject({ recent: [{ id: first.id, rated: true }], weakness: { example: { series: first.id } } });
    expect(await jonah.profile()).toMatchObject({ handle: null, rating: ratings[1] });

    // The series was not listed, so only its two players hear of it.
    expect(await jonah.profile("Mara")).toMatchObject({ own: false, recent: own.recent, weakness: own.weakness });
    for (const stranger of [api, ines]) {
      const seen = await stranger.profile("mARA");
      expect(seen).toMatchObject({ handle: "Mara", tally: record, recent: [], weakness: { example: null } });
      expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${first.id}|${second.id}`));
    }

    const { change } = (await forfeit(mara, jonah)).ratings.seats[0];
    expect(change).toMatchObject({ before: ratings[0], after: ratingOf([scores[0], { cost: 0.5, stake: 0.5 }]) });
    expect((await stored(second)).seats[0].change).toEqual(seats[0].change);
  });

  test("a forfeit before the second leg's draw counts for the forfeiter alone, and after it for both", async () => {
    const { api, stored, forfeit } = await site();
    const [mara, jonah] = [await guest(api, "Mara"), await guest(api, "Jonah")];
    const counted = ({ seats }) => seats.map(({ change }) => change !== null);
    expect((await forfeit(mara, jonah)).ratings.seats).toMatchObject([
      { rating: 1000, change: { after: 1000, lapses: [{ kind: "forfeit", cost: 0.5 }] } },
      { rating: null, change: null },
    ]);

    const early = await atSecondLeg(api, await seated(api, mara, jonah));
    await play(early, [resign("hvt")]);
    expect(counted(await stored(early))).toEqual([false, true]);

    const late = await atSecondLeg(api, await seated(api, mara, jonah));
    await play(late, [{ ...TARGET, card: late.hvt.view.record.steps[2].cards[0] }, resign("hvt")]);
    expect(counted(await stored(late))).toEqual([true, true]);
    expect(await mara.profile()).toMatchObject({ ratedSeries: 2, tally: { win: 2, draw: 0, loss: 1 } });
  });

  test("unrated duels count as wins and losses, a listed one shows to all, and one called off counts for nothing", async () => {
    const { api, stored, forfeit, eventually } = await site();
    const [mara, jonah] = [await registered(api, "Mara"), await guest(api, "Jonah")];
    const open = await forfeit(mara, jonah, { ...DUEL, listed: true });
    const closed = await forfeit(jonah, mara, { ...RATED, rated: false });
    expect(closed.ratings.record).toEqual({ win: 1, draw: 0, loss: 1 });
    expect((await api.ratings(closed.id)).record).toBeNull();

    const rated = await forfeit(jonah, mara);
    for (const seat of [rated.hvt, rated.operators]) await seat.close();
    await api.rematch(rated.id, rated.tokens[0]);
    const { next } = await api.rematch(rated.id, rated.tokens[1]);
    // Time that is wound past a slow database's heartbeat counts as downtime, so it goes a second at a time.
    const refusal = () =>
      api.callOff(next, rated.tokens[0]).then(
        () => null,
        ({ kind }) => kind,
      );
    await eventually(refusal).toBeNull();
    expect(await stored({ ...rated, id: next })).toMatchObject({ seats: [{ change: null }, { change: null }] });

    expect(await api.profile("mara")).toMatchObject({
      rating: null,
      tally: { win: 2, draw: 0, loss: 1 },
      recent: [{ id: open.id, legs: 1, outcome: "loss", rated: false, opponent: { name: "Jonah", handle: null } }],
    });
    expect((await mara.profile()).recent.map(({ id }) => id)).toEqual([rated.id, closed.id, open.id]);
    await expect(api.profile("Nobody")).rejects.toMatchObject({ status: 404, kind: "no-such-profile" });
  });

  test("the leaderboard lists registered players past five series who are active, and ratings outlive their matches", async () => {
    const { api, time, forfeit, eventually } = await site({ keepDays: 1 });
    const [mara, jonah] = [await registered(api, "Mara"), await guest(api, "Jonah")];
    const listed = { ...RATED, listed: true };
    for (let count = 0; count < 4; count++) await forfeit(mara, jonah, listed);
    for (let count = 0; count < 5; count++) await forfeit(jonah, mara, listed);
    expect(await mara.leaderboard()).toMatchObject({ leaders: [], you: { unranked: "provisional", ratedSeries: 4 } });
    await forfeit(mara, jonah, listed);
    const line = { place: 1, handle: "Mara", rating: 1000, ratedSeries: 5 };
    expect(await mara.leaderboard()).toMatchObject({ leaders: [line], you: line });
    expect((await jonah.leaderboard()).you).toEqual({ unranked: "guest", ratedSeries: 5 });
    const { bots, you } = await api.leaderboard();
    expect([bots.map(({ name }) => name), you]).toEqual([["Elite bot", "Veteran bot", "Rookie bot"], null]);

    const before = await api.profile("Mara");
    expect(before).toMatchObject({ place: 1, provisional: false, weakness: { kind: "forfeit", share: 1, count: 5 } });
    expect(before.weakness.example).not.toBeNull();
    time.jump(29 * DAY);
    await eventually(async () => (await api.profile("Mara")).recent.map(({ id }) => id)).toEqual(Array(10).fill(null));
    const { recent, weakness, ...figures } = before;
    expect(await api.profile("Mara")).toMatchObject({ ...figures, weakness: { ...weakness, example: null } });
    expect(recent.filter(({ id }) => id)).toHaveLength(10);

    time.jump(DAY);
    expect(await mara.leaderboard()).toMatchObject({ leaders: [], you: { unranked: "inactive" } });
    const { id } = await forfeit(jonah, mara, DUEL);
    expect((await api.leaderboard()).leaders).toEqual([line]);

    // The eleventh is private, so it displaces the earliest only for its own players.
    const times = recent.map(({ endedAt }) => endedAt);
    expect((await api.profile("Mara")).recent).toMatchObject(times.map((endedAt) => ({ endedAt })));
    expect((await mara.profile()).recent).toMatchObject([{ id }, ...times.slice(0, 9).map((endedAt) => ({ endedAt }))]);
  });

  test("a finished duel counts once its seat is claimed, and never against oneself", async () => {
    const { api, stored, eventually } = await site();
    const [mara, jonah] = [await registered(api, "Mara"), await guest(api, "Jonah")];
    const table = await seated(api, mara, api, DUEL);
    await play(table, [resign("hvt")]);
    expect(await stored(table)).toMatchObject({ seats: [{ rating: null }, null], record: null });
    await jonah.request("POST", "/api/me/seats", { body: { seats: [{ id: table.id, token: table.tokens[1] }] } });
    expect((await stored(table, 0)).record).toEqual({ ...NO_CONTESTS, loss: 1 });
    expect((await stored(table, 1)).record).toEqual({ ...NO_CONTESTS, win: 1 });

    await jonah.request("POST", "/api/session", { body: { handle: "Mara", password: PASSWORD } });
    await eventually(() => mara.profile()).toMatchObject({ tally: NO_CONTESTS, recent: [] });
  });

  test("a guest's series come along to an account, are in its download, and go when it is deleted", async () => {
    const { api, forfeit, eventually } = await site();
    const [mara, phone, jonah] = [await registered(api, "Mara"), await guest(api, "M"), await registered(api, "Jonah")];
    const { id } = await forfeit(phone, jonah, { ...RATED, listed: true });
    await phone.request("POST", "/api/session", { body: { handle: "mara", password: PASSWORD } });
    await eventually(() => mara.get("/me")).toMatchObject({ rating: 1000 });
    await eventually(() => jonah.profile("Mara")).toMatchObject({ ratedSeries: 1, record: { ...NO_CONTESTS, win: 1 } });
    expect(await mara.get("/me/data")).toMatchObject({ rating: 1000, results: [{ id, outcome: "loss", luck: 0 }] });

    await mara.request("DELETE", "/api/me");
    await expect(api.profile("Mara")).rejects.toMatchObject({ status: 404 });
    await eventually(async () => JSON.stringify(await api.profile("Jonah"))).not.toMatch(/Mara|"M"/);
    expect(await api.profile("Jonah")).toMatchObject({ tally: { win: 1 }, recent: [{ id }] });
    expect(await (await registered(api, "Mara")).profile()).toMatchObject({ rating: null, tally: NO_CONTESTS });
  });
}
