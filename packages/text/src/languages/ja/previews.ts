export default {
  pitch: "ダイスとカードの短いデュエル。1人が罠を仕掛け、もう1人が踏み込みます。",
  noScript: "HVTのテーブルを表示するにはJavaScriptが必要です。",
  invite: "HVTへの招待が届いています",
  "invite.about":
    "ダイスとカードの短いゲームです。2戦制のシリーズ、デュエル、協力ミッションのどれなのかは、リンクを開くとわかります。",
  profile: "@{handle}は{game}をプレイしています",
  "profile.provisional": "@{handle}：レート{rating}（暫定）",
  "profile.rated": "@{handle}：レート{rating}",
  "profile.about": "{game}のレート戦{count}回の成績です。レートは判断の質を測るので、ダイス運には左右されません。",
  series: "シリーズ{state, select, over {のリプレイ} other {を観戦}}：{operators}対{hvt}",
  "series.about": "陣営を入れ替えて戦う{game}の2戦です。難易度は{difficulty}。",
  duel: "{state, select, over {リプレイ} other {観戦}}：{operators}対{hvt}",
  mission: "{state, select, over {リプレイ} other {観戦}}：{operators}のミッション",
  "match.about": "{game}の対戦です。難易度は{difficulty}。",
  daily: "デイリーミッション",
  "daily.about": "チームもターゲットも、伏せられた{count}つのチャレンジも全員共通。挑戦は1回だけです。",
  gauntlet: "{builder}がガントレットを作りました",
  "gauntlet.about":
    "{target}までの道に、伏せられた{count}つのチャレンジが待ち受けます。難易度は{difficulty}、挑戦は1回だけです。",
};
