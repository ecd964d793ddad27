// npm run bench [-- PART...]. The method is in docs/performance.md.
import { availableParallelism, cpus, loadavg } from "node:os";

const TIME_LIMIT_MINUTES = 40;

// boardgame.io checks and logs far more outside production. Both servers inherit this.
process.env.NODE_ENV = "production";
// The peer's client uses `ws`. Without Node's own WebSocket, so does ours.
delete globalThis.WebSocket;
const parts = {};
for (const file of ["load", "postgres", "queue", "bots", "sweep", "slow", "board", "tournament", "scale", "compare"]) {
  Object.assign(parts, await import(`./${file}.ts`));
}
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);

function fail(reason) {
  console.error(reason);
  process.exit(1);
}

const unknown = names.find((name) => !(name in parts));
if (unknown) fail(`There is no part "${unknown}". The parts are ${Object.keys(parts).join(", ")}.`);
setTimeout(
  () => fail(`The benchmark did not end in ${TIME_LIMIT_MINUTES} minutes.`),
  TIME_LIMIT_MINUTES * 60_000,
).unref();

// Without this, Ctrl+C would leave the servers' data behind.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => fail("The benchmark was stopped."));

const machine = `${cpus()[0].model}, ${availableParallelism()} cores, ${process.platform} ${process.arch}`;
console.log(`${machine}, Node ${process.versions.node}, load average ${loadavg()[0].toFixed(1)} at the start`);
let ratios;
for (const name of names) ratios = (await parts[name]()) ?? ratios;
if (ratios) console.log(`\n${JSON.stringify(ratios)}`);
