export default {
  "preview.swiss":
    "Ein Turnier in Operator Tactics: HVT nach Schweizer System{players, plural, =0 {} =1 {} other {, mit # Spielern}}.",
  "preview.round-robin":
    "Ein Turnier in Operator Tactics: HVT, jeder gegen jeden{players, plural, =0 {} =1 {} other {, mit # Spielern}}.",
  "preview.knockout":
    "Ein K.-o.-Turnier in Operator Tactics: HVT{players, plural, =0 {} =1 {} other { mit # Spielern}}.",
  "progress.checkIn": "Der Check-in läuft.",
  "progress.round": "Runde {round} von {rounds}.",
  "progress.won": "Gewonnen hat {name}.",
  "progress.over": "Es ist vorbei.",
  "table.title": "Runde {round}: Dein Tisch ist bereit",
  "table.body":
    "Du spielst bei „{tournament}“ gegen {opponent}. Komm innerhalb von {minutes} Minuten, sonst verlierst du die Paarung.",
};
