import { Command } from "commander";
import type { BalanceFlags } from "./balance.ts";
import type { BotFlags } from "./bot.ts";
import { replayFiles } from "./replay.ts";
import type { ServeFlags } from "./serve-settings.ts";
import { verifyFiles } from "./verify.ts";
import { wholeNumber } from "./whole-number.ts";

const program = new Command("hvt").description("Operator Tactics: HVT online").showHelpAfterError();

program
  .command("serve")
  .description("serve the game and the site on one port")
  .option("--port <N>", "port to listen on (default: PORT, or 2567)")
  .option("--host <H>", "address to listen on (default: HOST, or 127.0.0.1)")
  .option("--lan", "listen on every interface, and put this machine's address in links")
  .option("--data <DIR>", "folder for the SQLite file (default: DATA_DIR, or ./data)")
  .option("--public-url <URL>", "the address that other people open, for links (default: PUBLIC_URL)")
  .option("--trust-proxy <PROXIES>", "how many proxies are in front, or their addresses (default: TRUST_PROXY)")
  .option("--no-rate-limit", "lift the limits on requests and room messages")
  .action(async (flags: ServeFlags) => {
    const { serveUntilStopped } = await import("./serve.ts");
    await serveUntilStopped(flags);
  });

program
  .command("replay")
  .description("tell the mission in a record file, full or redacted")
  .argument("<FILE...>")
  .option("--json", "print one line of JSON for each file")
  .action(replayFiles);

program
  .command("odds")
  .description("give the operators' exact chance where a record stops")
  .argument("<FILE...>")
  .option("--json", "print one line of JSON for each file")
  .action(async (paths: string[], flags: { json?: boolean }) => {
    const { oddsOfFiles } = await import("./odds.ts");
    await oddsOfFiles(paths, flags);
  });

program
  .command("review")
  .description("split a finished match into luck and decisions")
  .argument("<FILE...>")
  .option("--json", "print one line of JSON for each file")
  .action(async (paths: string[], flags: { json?: boolean }) => {
    const { reviewFiles } = await import("./review.ts");
    await reviewFiles(paths, flags);
  });

program
  .command("balance")
  .description("work out how often the operators win, by difficulty, mode and preset")
  .option("--deals <N>", "deals for each cell of the table", wholeNumber(2, 1_000_000), 200)
  .option("--seed <N>", "seed for the deals", wholeNumber(0, 2 ** 32 - 1), 1)
  .option("--json", "print one line of JSON")
  .action(async (flags: BalanceFlags) => {
    const { printBalance } = await import("./balance.ts");
    printBalance(flags);
  });

program
  .command("verify")
  .description("recompute every chance step of a finished match from its proof")
  .argument("<FILE...>")
  .option("--json", "print one line of JSON for each file")
  .action(verifyFiles);

program
  .command("bot")
  .description("take the free seat of a duel on any server, and play it")
  .argument("<INVITE_LINK>")
  .option("--strength <N>", "1, 2 or 3", "2")
  .option("--name <NAME>", "the name to play under")
  .option("--once", "leave after one match, without waiting for a rematch")
  .action(async (link: string, flags: BotFlags) => {
    const { playAsBot } = await import("./bot.ts");
    await playAsBot(link, flags);
  });

// A reader that has had enough, such as `head`, is not a fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
