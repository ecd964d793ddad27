import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Account, Api, Gauntlets } from "@hvt/client";
import { dataFolder, start } from "./contenders.ts";
import { ms, printAims } from "./figures.ts";
import { cpuDuring } from "./measure.ts";

const RUNS = 10_000;
const REQUESTS = 100;
const AIM_MS = 20;
const RESULT = {
  ending: "target-down",
  standing: { targetDown: true, hp: 0, survivors: 2, unwounded: 1, time: 7 },
  encounters: Array(5).fill({ variable: 3, operator: "ren-takahashi", die: 4, outcome: "clear" }),
  accuracy: 0.5,
  assessed: true,
};

/** The one player there comes last, which is the costliest place to count. */
function fillBoard(dataDir, gauntlet, asker) {
  using db = new DatabaseSync(join(dataDir, "hvt.sqlite"), { timeout: 5000 });
  db.exec(`with recursive numbers (n) as (select 2 union all select n + 1 from numbers where n < ${RUNS})
    insert into players (id, name, created_at) select lower(hex(randomblob(16))), 'Runner ' || n, n from numbers`);
  db.prepare(
    `insert into runs (match_id, gauntlet_id, player_id, name, on_board, started_at, ended_at, result, by_accuracy, by_ladder)
      select lower(hex(randomblob(16))), ?, id, name, 1, created_at, created_at, ?,
        case id when ? then 2 else abs(random() % 1000) / 1000.0 end, abs(random() % 50) from players`,
  ).run(gauntlet, JSON.stringify(RESULT), asker);
}

export async function board() {
  using data = dataFolder();
  await using server = await start("durable", { dataDir: data.path });
  let cookie = "";
  const api = new Api(server.url, async (url, request) => {
    request.headers.set("cookie", cookie);
    const response = await fetch(url, request);
    cookie ||= response.headers.getSetCookie()[0].split(";")[0];
    return response;
  });
  const [asker, gauntlets] = [await new Account(api).enrol("Last"), new Gauntlets(api)];
  const { id } = await gauntlets.daily();
  fillBoard(data.path, id, asker);

  const aims = [];
  for (const [name, from] of Object.entries({ "The first page": 0, "The last page": RUNS - 100 })) {
    const { cpuMs } = await cpuDuring(server, async () => {
      for (let count = 0; count < REQUESTS; count++) {
        const { runs, yours } = await gauntlets.read(id, from);
        if (runs.length !== 100 || yours.place !== RUNS) throw new Error("The board is not the one that was filled.");
      }
    });
    aims.push({ name, value: cpuMs / REQUESTS, most: AIM_MS, format: ms });
  }
  printAims(`The server's CPU for a board of ${RUNS} runs, with the asker's own place`, aims);
}
