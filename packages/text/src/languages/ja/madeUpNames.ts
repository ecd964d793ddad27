export default {
  "bot.1": "ルーキーボット",
  "bot.2": "ベテランボット",
  "bot.3": "エリートボット",
  player: "プレイヤー{number}",
  spectator: "観戦者{number}",
  guest: "{name}（ゲスト）",
  deleted: "削除されたプレイヤー",
  nameless: "匿名",
  "side.operators": "チーム",
  "side.hvt": "HVT",
  poolDeck: "オペレータープール",
};
