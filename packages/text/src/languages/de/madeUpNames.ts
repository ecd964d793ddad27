export default {
  "bot.1": "Rekrut-Bot",
  "bot.2": "Veteran-Bot",
  "bot.3": "Elite-Bot",
  player: "Spieler {number}",
  spectator: "Zuschauer {number}",
  guest: "{name} (Gast)",
  deleted: "Gelöschtes Profil",
  nameless: "Anonym",
  "side.operators": "Das Team",
  "side.hvt": "Das HVT",
  poolDeck: "Operatoren-Pool",
};
