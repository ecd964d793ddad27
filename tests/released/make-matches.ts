import { playOn, resign, until } from "./client.ts";

const TACTICAL = { criticals: "marked", woundedDeploy: "always", counterTarget: "chosen" };
const PICKED = { mode: "solo", team: ["ren-takahashi", "dario-vasquez", "amara-diallo"] };

const newCommitment = async (client) => (await client.ask("GET", "/api/commitment")).commitment;
const has = (type, count) => (state) => state.steps.filter((step) => step.type === type).length >= count;

async function open(client, settings) {
  const commitment = await newCommitment(client);
  const body = { mode: "duel", difficulty: "medium", name: "Mara", side: "hvt", commitment, seed: "a1", ...settings };
  const { id, code, token } = await client.ask("POST", "/api/matches", { body });
  return { id, code, tokens: [token], commitment };
}

/** A match that is dealt, and played until `enough` says so, or else to its end. */
async function play(client, settings, enough) {
  const match = await open(client, settings);
  const { id, code, tokens } = match;
  if (settings.mode !== "solo" && !settings.opponent)
    tokens.push((await client.ask("POST", "/api/join", { body: { code, name: "Zoë 🎲", seed: "b1" } })).token);
  if (settings.mode === "coop") await client.ask("POST", `/api/matches/${id}/start`, { token: tokens[0] });
  await playOn(await client.sitAll(match), enough);
  return match;
}

async function enqueue(client, name, side, digit) {
  const commitment = await newCommitment(client);
  const body = { name, side, browser: digit.repeat(32), commitment, seed: `a${digit}` };
  return { token: (await client.ask("POST", "/api/queue", { body })).token, commitment };
}

async function quickMatch(client) {
  const tokens = [
    (await enqueue(client, "Ana", "hvt", "1")).token,
    (await enqueue(client, "Ben", "random", "2")).token,
  ];
  const [{ paired }] = await Promise.all(tokens.map((token) => client.waitForOpponent(token, "b2")));
  const match = { id: paired.id, tokens };
  await playOn(await client.sitAll(match), has("variable", 1));
  return match;
}

async function askRematch(client, { id, tokens }, seat) {
  const { nextCommitment } = await client.record(id);
  const body = { seed: `c${seat}` };
  const { next } = await client.ask("POST", `/api/matches/${id}/rematch`, { token: tokens[seat], body });
  return { id: next, tokens, commitment: nextCommitment };
}

/** Fills a database, and returns the keys to what is in it. The server's bots must never move. */
export async function makeMatches(client) {
  const quick = await quickMatch(client);
  const lobby = await open(client, { difficulty: "easy", options: TACTICAL });
  const draft = await play(client, {}, has("draw", 1));
  const timed = await play(client, { clock: 600, listed: true }, has("variable", 3));
  await (await client.sit(timed.id, timed.tokens[0])).request("give-time");
  const coop = await play(client, { mode: "coop", difficulty: "easy" }, has("deploy", 2));
  const solo = await play(client, PICKED, has("deploy", 1));
  const bot = await play(client, { opponent: "bot", strength: 1 }, has("variable", 1));
  bot.steps = (await client.record(bot.id)).steps.length;
  const finished = await play(client, {});
  await askRematch(client, finished, 0);
  const rematch = await askRematch(client, finished, 1);
  const offered = await play(client, { difficulty: "hard" });
  offered.nextCommitment = (await askRematch(client, offered, 0)).commitment;
  const { ticket } = await client.ask("POST", `/api/matches/${draft.id}/ticket`, { token: draft.tokens[0] });
  const waiter = await enqueue(client, "Wanda", "operators", "3");
  await client.ask("POST", "/api/queue/poll", { token: waiter.token });
  const commitment = await newCommitment(client);
  return { lobby, draft, timed, coop, solo, bot, quick, finished, rematch, offered, ticket, waiter, commitment };
}

/** Record files, by name. The last two are ones that the commands must refuse. */
export async function makeRecords(client) {
  const records = {};
  const keep = async (name, { id, tokens }) => (records[name] = await client.record(id, tokens[0]));
  for (const mode of ["solo", "coop", "duel"]) {
    for (const difficulty of ["easy", "medium", "hard", "impossible"]) {
      if (mode === "coop" && difficulty === "impossible") continue;
      for (const [preset, options] of Object.entries({ standard: {}, tactical: TACTICAL }))
        await keep(`${mode}-${difficulty}-${preset}`, await play(client, { mode, difficulty, options }));
    }
  }
  await keep("picked-team", await play(client, PICKED));
  const variants = { pressure: "double", balancedDraw: true, roster: "all" };
  await keep("variants", await play(client, { difficulty: "easy", options: variants }));
  await keep("generic-roster", await play(client, { mode: "solo", options: { roster: "generic" } }));

  const resigned = await play(client, { opponent: "bot" }, has("variable", 1));
  await resign(await client.sit(resigned.id, resigned.tokens[0]));
  await keep("resigned", resigned);
  const late = await play(client, { clock: 10 }, has("variable", 1));
  await until(await client.sit(late.id), has("forfeit", 1));
  await keep("timed-out", late);
  const unfinished = await play(client, {}, has("variable", 3));
  await keep("unfinished", unfinished);
  records.redacted = await client.record(unfinished.id);

  const honest = records["duel-medium-standard"];
  records.forged = { ...honest, proof: { ...honest.proof, seeds: ["a1", "ff"] } };
  records.illegal = { ...honest, steps: honest.steps.toSpliced(2, 1) };
  return records;
}
