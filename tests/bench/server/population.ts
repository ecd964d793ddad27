import { hashToken } from "../../../apps/server/src/common/hashes.ts";

const DAY_MS = 86_400_000;
/** Players are numbered. Those below this are the ones whose pages are read, and 0 is the heavy one. */
export const SAMPLED = 100;
const HEAVY_SHARE = 100;

export const handleOf = (player) => `p${player}`;
export const cookieOf = (player) => `hvt_session=secret${player}`;

/** 32 digits, which sort as their numbers do. That makes the filling quick. */
const idFrom = (number) => `cast(1000000000 + ${number} as text) || '${"0".repeat(22)}'`;
const numbers = (count) =>
  `with recursive numbers (n) as (select cast(0 as bigint) union all select n + 1 from numbers where n < ${count - 1})`;

function playerRows(players, now) {
  // The top three tenths by rating have nearly all been away too long, and the leaderboard must pass over them.
  const rating = "1000 + n * 37 % 1000";
  const away = `case when ${rating} >= 1700 and n % 997 > 0 then 90 else n % 29 end`;
  const sessions = Array.from(
    { length: SAMPLED },
    (_, n) => `('s${n}', '${hashToken(`secret${n}`)}', ${idFrom(n)}, '', ${now}, ${now})`,
  );
  return [
    `insert into players (id, name, handle, likeness, created_at, rating, rated_series, played_at)
      ${numbers(players)} select ${idFrom("n")}, 'p' || n, 'p' || n,
        'p' || replace(replace(cast(n as text), '0', 'o'), '1', 'l'), 0, ${rating}, 10, ${now} - ${away} * ${DAY_MS} from numbers`,
    `insert into sessions (id, hash, player_id, device, created_at, seen_at) values ${sessions.join()}`,
  ];
}

/**
 * Copies the one rated series in a database, between many players and over a year. `db` runs SQL and names a table's
 * columns. A copy that no sampled player has a seat in is never read, and so has no steps and empty JSON.
 */
export async function populate(db, { players, matches }, first, second) {
  const [series, now] = [matches / 2, Date.now()];
  const leg = `case when original.id = '${first}' then 0 else 1 end`;
  const legOfPart = leg.replace(".id", ".match_id");
  const [firstId, secondId] = [idFrom("2 * n"), idFrom("2 * n + 1")];
  const playerAt = (seat) => idFrom(`case when ${seat} = 0 then one else other end`);
  const ifRead = (column) => `case when is_read then original.${column} else '{}' end`;

  async function copy(table, changes, where = "true") {
    const columns = await db.columnsOf(table);
    const values = columns.map((name) => changes[name] ?? `original."${name}"`);
    await db.run(`create temp table original_${table} as select * from ${table}`);
    await db.run(
      `insert into ${table} select ${values.join()} from copies cross join original_${table} as original where ${where}`,
    );
  }

  for (const statement of playerRows(players, now)) await db.run(statement);
  await db.run(`create temp table copies as ${numbers(series)},
    pairs as (select n, case when n % ${HEAVY_SHARE} = 0 then 0 else 1 + n * 7919 % ${players - 1} end as one,
      1 + (n * 7919 + 1 + n / 13 % 5000) % ${players - 1} as other from numbers)
    select n, one, other, one < ${SAMPLED} or other < ${SAMPLED} as is_read,
      ${now} - n * 104729 % ${series} * ${Math.floor((365 * DAY_MS) / series)} as played from pairs`);
  await copy("matches", {
    id: idFrom(`2 * n + ${leg}`),
    first_id: firstId,
    series_id: firstId,
    next_id: `case when original.id = '${second}' then null else ${secondId} end`,
    code: "null",
    commitment: idFrom(`2 * n + ${leg}`),
    created_at: `played + ${leg}`,
    moved_at: "played",
    settings: ifRead("settings"),
    details: ifRead("details"),
  });
  const match_id = idFrom(`2 * n + ${legOfPart}`);
  await copy("seats", {
    match_id,
    player_id: playerAt("number"),
    created_at: `played + ${legOfPart}`,
    details: ifRead("details"),
  });
  await copy("steps", { match_id }, "is_read");
  await copy("results", {
    contest_id: firstId,
    player_id: playerAt("seat"),
    opponent_id: playerAt("1 - seat"),
    listed: "n % 3 % 2",
    ended_at: "played",
    play: ifRead("play"),
  });
}
