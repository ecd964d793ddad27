export default {
  "bot.1": "Rookie bot",
  "bot.2": "Veteran bot",
  "bot.3": "Elite bot",
  player: "Player {number}",
  spectator: "Spectator {number}",
  guest: "{name} (guest)",
  deleted: "Deleted player",
  nameless: "Anonymous",
  "side.operators": "The team",
  "side.hvt": "The HVT",
  poolDeck: "Operator pool",
} as const;
