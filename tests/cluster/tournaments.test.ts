import { expect, onTestFinished, test } from "vitest";
import { startCluster, usePostgres } from "../support/cluster.ts";
import { device } from "../support/players.ts";
import { query } from "../support/services.ts";
import { concede, evening, roundIsOver, withCalls } from "../support/tournaments.ts";

const postgres = usePostgres();

test("two processes pair a round once, lose no result to a kill, and keep a page live through nginx", async () => {
  const { one, two, proxy, database } = await startCluster(postgres, { proxied: true });
  const event = await evening(proxy.api, ["Ada", "Ben", "Cy", "Dee", "Eli", "Flo"], { rounds: 2 });
  const { id, organiser, playerOf } = event;
  const through = ({ api }) => withCalls(device(api, {}, organiser.jar)).calls;
  let followed;
  onTestFinished(organiser.calls.follow(id, (latest) => (followed = latest)));

  const answers = await Promise.allSettled([one, two, one, two].map((game) => through(game).startRound(id)));
  expect(answers.map(({ reason }) => reason?.status ?? 200).sort()).toEqual([200, 409, 409, 409]);
  const [tables] = (await event.read()).rounds;
  await Promise.all(tables.map(({ series, players }) => concede(playerOf(players[0]), series)));
  const cutOff = through(one)
    .startRound(id)
    .catch(() => undefined);
  await one.kill();
  await cutOff;

  await through(two)
    .startRound(id)
    .catch((error) => expect(error.kind).toBe("tables-playing"));
  await expect.poll(() => followed.rounds.length).toBe(2);
  expect(followed.rounds[0].map(({ winner }) => winner)).toEqual(tables.map(({ players }) => players[1]));
  expect(roundIsOver(followed)).toBe(false);
  const stored = await query(database, "select id from matches order by id");
  expect(stored.map((row) => row.id)).toEqual(
    followed.rounds.flatMap((round) => round.map(({ series }) => series)).sort(),
  );
  expect(await through(two).mine()).toMatchObject([{ id, round: 2, organiser: true }]);
});
