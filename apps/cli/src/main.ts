import { DIFFICULTY_IDS, PRESETS } from "@hvt/rules";
import { USUAL_DEALS, USUAL_SEED } from "@hvt/solver/comparison";
import { Command, Option } from "commander";
import type { AdminFlags } from "./admin.ts";
import type { ArenaFlags } from "./arena/arena.ts";
import type { BalanceFlags } from "./balance.ts";
import type { BotFlags } from "./bot.ts";
import type { ExportFlags, ImportFlags } from "./deck-sheets.ts";
import { replayFiles } from "./replay.ts";
import { judgeSeries } from "./series.ts";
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
  .command("series")
  .description("say who takes the series whose two legs are in these files")
  .argument("<FIRST>")
  .argument("<SECOND>")
  .option("--json", "print one line of JSON")
  .action(judgeSeries);

program
  .command("balance")
  .description("work out how often the operators win, by difficulty, mode and preset")
  .option("--deals <N>", "deals for each cell of the table", wholeNumber(2, 1_000_000), USUAL_DEALS)
  .option("--seed <N>", "seed for the deals", wholeNumber(0, 2 ** 32 - 1), USUAL_SEED)
  .option("--deck <FILE>", "measure this deck against the standard one, on the same deals")
  .option("--cards", "add how often best play picks each card, and how much it moves the chance")
  .addOption(
    new Option("--difficulty <NAME>", "only this difficulty (for --cards, default: medium)").choices(DIFFICULTY_IDS),
  )
  .addOption(
    new Option("--preset <NAME>", "only these rules (for --cards, default: standard)").choices(Object.keys(PRESETS)),
  )
  .option("--json", "print one line of JSON")
  .action(async (flags: BalanceFlags) => {
    const { printBalance } = await import("./balance.ts");
    await printBalance(flags);
  });

program
  .command("verify")
  .description("recompute every chance step of a finished match from its proof")
  .argument("<FILE...>")
  .option("--json", "print one line of JSON for each file")
  .action(verifyFiles);

const moveTimeout = () =>
  new Option("--timeout <SECONDS>", "how long a command may take over a move")
    .argParser(wholeNumber(1, 86_400))
    .default(10);

program
  .command("bot")
  .description("take the free seat of a duel on any server, and play it")
  .argument("<INVITE_LINK>")
  .option("--strength <N>", "1, 2 or 3", "2")
  .addOption(new Option("--exec <COMMAND>", "a program of your own to choose the moves").conflicts("strength"))
  .addOption(moveTimeout())
  .option("--name <NAME>", "the name to play under")
  .option("--once", "leave after one match or series, without waiting for a rematch")
  .action(async (link: string, flags: BotFlags) => {
    const { playAsBot } = await import("./bot.ts");
    await playAsBot(link, flags);
  });

program
  .command("arena")
  .description("play Versus series between two bots, with no server")
  .argument("<BOT>", "1, 2, 3 or a command in quotes")
  .argument("<OTHER_BOT>", "its opponent, given in the same way")
  .option("--series <N>", "how many series to play", wholeNumber(1, 1_000_000), 100)
  .option("--seed <N>", "seed for the deals, the dice and the built-in bots", wholeNumber(0, 2 ** 32 - 1), 1)
  .addOption(new Option("--difficulty <NAME>", "the difficulty").choices(DIFFICULTY_IDS).default("medium"))
  .option("--save-lost <DIR>", "save the records of each series that the first bot loses")
  .addOption(moveTimeout())
  .option("--json", "print one line of JSON")
  .action(async (first: string, second: string, flags: ArenaFlags) => {
    const { runArena } = await import("./arena/arena.ts");
    await runArena(first, second, flags);
  });

const deck = program.command("deck").description("work with deck files");
deck
  .command("check")
  .description("say what a deck changes, or name each card and field at fault")
  .argument("<FILE...>")
  .option("--json", "print one line of JSON for each file")
  .action(async (paths: string[], flags: { json?: boolean }) => {
    const { checkDecks } = await import("./deck-check.ts");
    await checkDecks(paths, flags);
  });
deck
  .command("export")
  .description("write a CSV sheet for each kind of card, and one for the difficulties")
  .argument("[FILE]", "a deck file (default: the standard deck)")
  .option("--out <DIR>", "folder for the sheets", ".")
  .option("--force", "replace sheets that are there already")
  .action(async (path: string | undefined, flags: ExportFlags) => {
    const { exportSheets } = await import("./deck-sheets.ts");
    await exportSheets(path, flags);
  });
deck
  .command("import")
  .description("make a deck file from CSV sheets, each of which replaces the cards of its kind")
  .argument("<SHEET...>")
  .option("--deck <FILE>", "the deck to start from (default: the standard deck)")
  .option("--name <NAME>", "the deck's name")
  .option("--out <FILE>", "where to write the deck (default: print it)")
  .action(async (paths: string[], flags: ImportFlags) => {
    const { importSheets } = await import("./deck-sheets.ts");
    await importSheets(paths, flags);
  });

const admin = program.command("admin").description("look after the players, whether or not the server is running");
const adminCommand = (name: string, description: string) =>
  admin
    .command(name)
    .description(description)
    .argument("<PLAYER>", "a handle, or a player's id")
    .option("--data <DIR>", "folder of the SQLite file, unless DATABASE_URL is set (default: DATA_DIR, or ./data)");
const adminActions = () => import("./admin.ts");

adminCommand("reset-password", "print a new password for a player, and sign them out everywhere").action(
  async (player: string, flags: AdminFlags) => (await adminActions()).resetPassword(player, flags),
);
adminCommand("rename", "give a player another handle, in their matches too")
  .argument("<HANDLE>")
  .action(async (player: string, handle: string, flags: AdminFlags) =>
    (await adminActions()).rename(player, handle, flags),
  );
adminCommand("ban", "take a player's seats away, and turn them away from now on").action(
  async (player: string, flags: AdminFlags) => (await adminActions()).setBanned(player, true, flags),
);
adminCommand("unban", "let a banned player back in").action(async (player: string, flags: AdminFlags) =>
  (await adminActions()).setBanned(player, false, flags),
);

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
