import { setTimeout as sleep } from "node:timers/promises";
import { Api, MatchConnection } from "@hvt/client";
import { showTime } from "@hvt/protocol";
import { actorOf, fold, SIDES } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { start } from "./contenders.ts";
import { ms, percentile, printAims, printTable, seconds } from "./figures.ts";
import { WIDTH } from "./measure.ts";
import { inParallel } from "./table.ts";

const MATCHES = 300;
const SETTINGS = { mode: "duel", difficulty: "easy", opponent: "bot", strength: 3, name: "Mara" };
const PLAY_MS = 20_000;
/** What a bot waits on purpose, on top of the time that the last steps take to show. */
const PAUSE_MS = 900;
const LATE_AIM_MS = 2000;

/** Plays random moves against a bot until the time is up, each as soon as the steps before it have been shown. */
async function play({ connection, side, random, startsAt }, { endsAt, lateness, latency }) {
  for (let since = startsAt; performance.now() < endsAt; since = performance.now()) {
    const { record } = connection.view;
    const { moments, position } = fold(record);
    const actor = actorOf(position);
    if (actor === null) break;
    const lastMove = moments.findLastIndex(({ before }) => actorOf(before) !== "chance");
    const shownMs = showTime(record.steps.slice(lastMove + 1));
    const moved = () => connection.until((view) => view.record.steps.length > record.steps.length);
    if (actor === side) {
      await sleep(shownMs);
      const sent = performance.now();
      const answer = await connection.move(randomStep(position, random));
      if (!answer.ok) throw new Error(answer.error);
      await moved();
      latency.push(performance.now() - sent);
    } else {
      await moved();
      lateness.push(Math.max(0, performance.now() - since - shownMs - PAUSE_MS));
    }
  }
  connection.close();
}

export async function bots() {
  await using server = await start("durable");
  const api = new Api(server.url);
  const run = { endsAt: performance.now() + PLAY_MS, lateness: [], latency: [] };
  const playing = [];
  await inParallel([...Array(MATCHES).keys()], WIDTH, async (number) => {
    const side = SIDES[number % SIDES.length];
    const seat = await api.create({ ...SETTINGS, side });
    const dealtAt = performance.now();
    const connection = new MatchConnection(api, seat);
    const { record } = await connection.until();
    // On a slow machine, the bot may have moved before the connection opens.
    const startsAt = fold(record).position.target ? performance.now() : dealtAt;
    playing.push(play({ connection, side, random: seededRandom(number), startsAt }, run));
  });
  await Promise.all(playing);

  const { lateness, latency } = run;
  printTable(`${MATCHES} Easy matches against bots of strength 3, for ${seconds(PLAY_MS)}`, [
    {
      "Bots' moves": lateness.length,
      "Late by, median": ms(percentile(lateness, 0.5)),
      "Late by, p99": ms(percentile(lateness, 0.99)),
      "People's moves": latency.length,
      "Their latency, median": ms(percentile(latency, 0.5)),
      "Their latency, p99": ms(percentile(latency, 0.99)),
    },
  ]);
  printAims("The bots' aim", [
    { name: "The latest move, past its pause", value: percentile(lateness, 1), most: LATE_AIM_MS, format: seconds },
  ]);
}
