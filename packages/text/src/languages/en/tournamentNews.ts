export default {
  "preview.swiss": "A Swiss tournament of Operator Tactics: HVT{players, plural, =0 {} =1 {} other { with # players}}.",
  "preview.round-robin":
    "A round-robin tournament of Operator Tactics: HVT{players, plural, =0 {} =1 {} other { with # players}}.",
  "preview.knockout":
    "A knockout tournament of Operator Tactics: HVT{players, plural, =0 {} =1 {} other { with # players}}.",
  "progress.checkIn": "Check-in is open.",
  "progress.round": "Round {round} of {rounds}.",
  "progress.won": "Won by {name}.",
  "progress.over": "It is over.",
  "table.title": "Round {round}: your table is ready",
  "table.body": "You play {opponent} in {tournament}. Come within {minutes} minutes, or you lose the pairing.",
} as const;
